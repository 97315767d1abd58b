// Connect my agent: the skill files, and the sentence in section 6 that points to them.
import { diffLines, type DiffLine } from '../../core/text/line-diff.js';
import { UserError } from '../../core/user-error.js';
import { sectionText } from '../../core/voice/section/read-section.js';
import { namesSkill, withoutPointer, withPointer } from '../../core/voice/section/skill-pointer.js';
import type { VaultPlaces } from '../places/typed-paths.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { inFile } from '../stored/stored-note.js';
import { SKILL, stateOf, type SkillState } from './skill.js';

const SHARED_SKILL = '.agents/skills/idiolect/SKILL.md';
const CLAUDE_SKILL = '.claude/skills/idiolect/SKILL.md';
const CLAUDE_FILES = ['.claude', 'CLAUDE.md', 'CLAUDE.local.md'];

export type Intent = 'connect' | 'remove';

export interface SkillFile {
  path: string;
  state: SkillState;
  action: 'write' | 'trash' | 'keep';
}

export interface Connection {
  intent: Intent;
  skills: SkillFile[];
  targetFile: string;
  /** The lines that section 6 gains or loses. */
  diff: DiffLine[];
  /** One sentence for each file. */
  remarks: string[];
  hasChanges: boolean;
}

const PLANS: Record<Intent, Record<SkillState, [SkillFile['action'], remark: string]>> = {
  connect: {
    missing: ['write', 'will be created.'],
    outdated: ['write', 'will be refreshed.'],
    current: ['keep', 'is up to date.'],
    edited: ['keep', 'has your own edits, and stays as it is. For a fresh one, delete it first.'],
  },
  remove: {
    missing: ['keep', 'does not exist.'],
    outdated: ['trash', 'goes to the trash.'],
    current: ['trash', 'goes to the trash.'],
    edited: ['keep', 'has your own edits, and stays as it is. To be rid of it, delete it first.'],
  },
};

async function skillAt(files: VaultFiles, path: string, intent: Intent): Promise<SkillFile> {
  const state = stateOf(await files.read(path, 'look'));
  return { path, state, action: PLANS[intent][state][0] };
}

/** The sentence stays for as long as the skill that it points to. */
function revisedTarget(
  { intent, skills, targetFile }: Pick<Connection, 'intent' | 'skills' | 'targetFile'>,
  target: string,
): string {
  if (intent === 'connect') return inFile(targetFile, () => withPointer(target));
  const isKept = skills.some(({ path, state }) => path === SHARED_SKILL && state === 'edited');
  return isKept ? target : inFile(targetFile, () => withoutPointer(target));
}

function targetRemark(intent: Intent, path: string, before: string | undefined, after: string): string {
  if (after === (before ?? '')) {
    if (intent === 'connect') return `Section 6 of ${path} already points to the skill.`;
    return namesSkill(after) ? `Section 6 of ${path} still names the skill.` : `${path} stays as it is.`;
  }
  if (before === undefined) return `${path} will be created, with one sentence that points to the skill.`;
  if (after === '') return `${path} holds only the sentence about the skill, and goes to the trash.`;
  return `Section 6 of ${path} ${intent === 'connect' ? 'gains' : 'loses'} one sentence.`;
}

export async function proposeConnection(
  places: VaultPlaces,
  { targetFile }: Pick<Settings, 'targetFile'>,
  intent: Intent,
): Promise<Connection> {
  const usesClaude = (await Promise.all(CLAUDE_FILES.map((path) => places.kindOf(path)))).some(Boolean);
  const paths = usesClaude ? [SHARED_SKILL, CLAUDE_SKILL] : [SHARED_SKILL];
  const skills = await Promise.all(paths.map((path) => skillAt(places.files, path, intent)));
  const target = await places.files.read(targetFile);
  const revised = revisedTarget({ intent, skills, targetFile }, target ?? '');
  const diff = inFile(targetFile, () => diffLines(sectionText(target ?? ''), sectionText(revised))).filter(
    ({ kind, text }) => kind !== 'same' && text !== '',
  );
  return {
    intent,
    skills,
    targetFile,
    diff,
    remarks: [
      ...skills.map(({ path, state }) => `${path} ${PLANS[intent][state][1]}`),
      targetRemark(intent, targetFile, target, revised),
    ],
    hasChanges: diff.length > 0 || skills.some(({ action }) => action !== 'keep'),
  };
}

function assertUnedited(path: string, text: string | undefined): void {
  if (stateOf(text) === 'edited')
    throw new UserError(`${path} was edited after the preview was made, and stays as it is. Start again.`);
}

async function changeSkill(files: VaultFiles, { path, action }: SkillFile): Promise<void> {
  if (action === 'write') {
    await files.update(path, (current) => {
      assertUnedited(path, current);
      return SKILL;
    });
  } else if (action === 'trash') {
    // It is gone already if one skills folder is a link to the other.
    const current = await files.read(path, 'look');
    assertUnedited(path, current);
    if (current !== undefined) await files.trash(path);
  }
}

async function changeTarget(files: VaultFiles, connection: Connection): Promise<void> {
  const { targetFile, diff } = connection;
  if (diff.length === 0) return;
  const target = await files.read(targetFile);
  if (revisedTarget(connection, target ?? '') !== '')
    await files.update(targetFile, (current = '') => revisedTarget(connection, current));
  else if (target) await files.trash(targetFile);
}

/** In such an order that section 6 never points to a skill that is not there. A run that is cut off can be repeated. */
export async function applyConnection(files: VaultFiles, connection: Connection): Promise<void> {
  const changing = connection.skills.filter(({ action }) => action !== 'keep');
  for (const { path } of changing) assertUnedited(path, await files.read(path, 'look'));
  if (connection.intent === 'remove') await changeTarget(files, connection);
  for (const skill of changing) await changeSkill(files, skill);
  if (connection.intent === 'connect') await changeTarget(files, connection);
}

export const hasSkill = ({ skills }: Connection): boolean => skills.some(({ state }) => state !== 'missing');

export const COMMAND_LINE_HINT =
  'Your agent needs the idiolect command, or Obsidian’s own: turn on “Command line interface” under Settings → General, and keep Obsidian open.';
