import {
  access,
  constants,
  lstat,
  mkdir,
  open,
  readdir,
  readFile,
  readlink,
  realpath,
  rm,
  stat,
} from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { UserError } from '../core/user-error.js';
import { unlessMissing } from '../workflows/ports.js';

/** Hidden, so that nothing takes it for a note. The number is that of the process which writes it. */
const TEMPORARY = /^\.idiolect-(\d+)-\d+\.tmp$/;
const WRITE_BITS = 0o222;
let temporaries = 0;

const codeOf = (error: unknown): unknown => (error as { code?: unknown }).code;

const isWritable = (path: string): Promise<boolean> =>
  access(path, constants.W_OK).then(
    () => true,
    () => false,
  );

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes the temporary files of runs that were killed. One that cannot be removed does no harm. */
export async function removeLeftovers(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch((): string[] => [])) {
    const pid = TEMPORARY.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(folder, name)).catch(() => undefined);
  }
}

/** A rename would part the file from its other names. A write that fails puts the old contents back. */
async function overwrite(path: string, bytes: Uint8Array): Promise<void> {
  const before = await readFile(path);
  const put = async (contents: Uint8Array): Promise<void> => {
    const file = await open(path, 'r+');
    try {
      await file.writeFile(contents);
      await file.truncate(contents.length);
      await file.sync();
    } finally {
      await file.close();
    }
  };
  await put(bytes).catch(async (error: unknown) => {
    await put(before);
    throw error;
  });
}

async function writeThrough(folder: string, path: string, bytes: Uint8Array): Promise<void> {
  // Imported late, since its signal handlers would make Ctrl+C wait for the end of a long computation.
  const { writeFile } = await import('atomically');
  // One of them would end the program without a word when a file passes the system's size limit.
  if (temporaries === 0) process.on('SIGXFSZ', () => undefined);
  const tmpCreate = (): string => join(folder, `.idiolect-${process.pid}-${temporaries++}.tmp`);
  // Given plain bytes, the library takes a short write on a full disk for a whole one.
  await writeFile(path, Readable.from([bytes]), { tmpCreate });
}

/**
 * A crash leaves the old contents. Links, modes and owners survive. The temporary file lies at the top of the
 * vault if it can, where the next run finds it.
 */
export async function replaceFile(
  path: string,
  contents: string | Uint8Array,
  vaultRoot: string,
): Promise<void> {
  const bytes = Buffer.from(contents);
  const found = await unlessMissing(stat(path));
  if (!found && (await unlessMissing(lstat(path))))
    throw new UserError(
      `${path} is a link to ${await readlink(path)}, which does not exist. Create that file, or remove the link.`,
    );
  if (found && ((found.mode & WRITE_BITS) === 0 || !(await isWritable(path))))
    throw new UserError(`${path} is read-only, so it was left as it is.`);
  if (found && found.nlink > 1) return overwrite(path, bytes);

  await mkdir(dirname(path), { recursive: true });
  const folder = found ? dirname(await realpath(path)) : await realpath(dirname(path));
  if (!(await isWritable(folder))) throw new UserError(`The folder ${folder} is read-only.`);
  await removeLeftovers(folder);
  const root = await realpath(vaultRoot);
  if (!folder.startsWith(root + sep) || !(await isWritable(root))) return writeThrough(folder, path, bytes);
  await writeThrough(root, path, bytes).catch((error: unknown) => {
    if (codeOf(error) !== 'EXDEV') throw error;
    return writeThrough(folder, path, bytes);
  });
}
