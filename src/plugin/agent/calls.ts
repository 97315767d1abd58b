// Brief, check and related notes in the open vault: behind `plugin.api` and Obsidian's command line.
import { CONTEXTS } from '../../core/coach/profile.js';
import { listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { briefFor, type Brief } from '../../workflows/agent/brief.js';
import { prepareCheck, type CheckResult } from '../../workflows/agent/check.js';
import type { AgentPorts, Occasion } from '../../workflows/agent/occasion.js';
import { queryForFile } from '../../workflows/notes/note-search.js';
import { withoutPrivateText, type ListedNote } from '../../workflows/notes/related-report.js';
import { pathProblem, tidyPath } from '../../workflows/places/path-shape.js';
import type { VaultFiles } from '../../workflows/ports.js';
import type { PluginContext } from '../context.js';
import { vaultStore } from '../ports/profile-store.js';
import { pathIn } from '../ports/vault-path.js';
import { findResults } from '../related/results.js';
import type { VaultIndex } from '../related/vault-index.js';

/** As a script or a command line gives it. */
export interface GivenOccasion {
  context?: string;
  to?: string;
}

/** None of them writes. Each rejects with an error that says what to do. */
export interface AgentCalls {
  brief(occasion?: GivenOccasion): Promise<Brief>;
  check(draft: string, occasion?: GivenOccasion): Promise<CheckResult>;
  related(query: { path?: string; text?: string }): Promise<ListedNote[]>;
}

function occasionOf({ context: given, to }: GivenOccasion = {}): Occasion {
  const context = CONTEXTS.find((known) => known === given);
  if (given !== undefined && !context) throw new UserError(`The context must be ${listed(CONTEXTS, 'or')}.`);
  return { context, to };
}

/** Hidden files are read too, since an agent keeps its draft in one. */
export async function readGivenFile(files: VaultFiles, path: string): Promise<string> {
  const problem = pathProblem(path);
  if (problem) throw new UserError(problem);
  const text = await files.read(tidyPath(path), 'look');
  if (text === undefined)
    throw new UserError(
      `${path} does not exist. Give its path from the top of the vault, with its extension.`,
    );
  return text;
}

export function agentPorts(context: PluginContext): AgentPorts {
  return { store: () => vaultStore(context), settings: () => context.settings() };
}

export function agentCalls(context: PluginContext, index: VaultIndex): AgentCalls {
  const { vault } = context.app;
  const ports = agentPorts(context);
  return {
    brief: async (occasion) => briefFor(ports, occasionOf(occasion)),
    async check(draft, occasion) {
      if (typeof draft !== 'string') throw new UserError('Give the draft as text.');
      return context.worker.run({
        job: 'check',
        input: await prepareCheck(ports, draft, occasionOf(occasion)),
      });
    },
    async related({ path, text }) {
      if (!path && !text?.trim()) throw new UserError('Give the path of a note, or some text.');
      const query = path
        ? queryForFile(pathIn(vault, tidyPath(path)), text ?? (await readGivenFile(context.files, path)))
        : { text };
      const results = await findResults(index, vault, { query, hideLinked: false });
      const notes = results.map(({ path, isLinked, reasons, excerpt }) => ({
        path,
        isLinked,
        reasons,
        passage: excerpt,
      }));
      return withoutPrivateText(notes, context.files, context.settings());
    },
  };
}
