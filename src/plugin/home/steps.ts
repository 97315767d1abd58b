// From nothing to a checked draft. Any step can be left out.
import { Platform } from 'obsidian';
import { contextName } from '../../core/coach/profile.js';
import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { listed } from '../../core/text/words.js';
import { hasSkill } from '../../workflows/agent/connect.js';
import { learnedContexts } from '../../workflows/agent/occasion.js';
import { sizeOf } from '../../workflows/fingerprint/report.js';
import { readVaultState } from '../../workflows/learn/propose.js';
import { standingOf } from '../../workflows/learn/standing.js';
import { MY_FINGERPRINT, readFingerprint } from '../../workflows/stored/fingerprint-note.js';
import { agentPorts } from '../agent/calls.js';
import { CHECK_A_DRAFT, CheckDialog } from '../agent/check-dialog.js';
import { hasCheckedDraft } from '../agent/check-record.js';
import { AgentDialog, proposeInVault } from '../agent/connect-dialog.js';
import type { PluginContext } from '../context.js';
import { hasEnoughNotes } from '../fingerprint/candidates.js';
import { MakeDialog } from '../fingerprint/make-dialog.js';
import { StartDialog } from '../learn/start-dialog.js';
import type { Progress } from './next-step.js';

export interface Step {
  name: string;
  button: string;
  progress(): Promise<Progress>;
  /** `onNext` leads back to the steps once this one is finished. */
  open(onNext: () => void): void;
}

function learnStep(context: PluginContext): Step {
  return {
    name: 'Learn from your messages',
    button: 'Learn my style',
    async progress() {
      const standing = standingOf(await readVaultState(context.files, context.settings()));
      if (standing?.gap) return { state: 'stale', text: standing.gap };
      if (standing) return { state: 'done', text: `Learned on ${standing.date}: ${standing.channels}.` };
      const other = hasEnoughNotes(context) ? ' None at hand? Step 2 works without.' : '';
      return { state: 'open', text: `From the mail or Slack that you sent.${other}` };
    },
    open: (onNext) => new StartDialog(context, { isDryRun: false, onNext }).open(),
  };
}

function fingerprintStep(context: PluginContext): Step {
  return {
    name: 'Learn from your notes',
    button: 'Make a fingerprint',
    async progress() {
      const mine = await readFingerprint(context.files, context.settings().profileFolder, MY_FINGERPRINT);
      if (mine && canScore(mine.signature)) return { state: 'done', text: `Measured: ${sizeOf(mine)}.` };
      if (mine) return { state: 'stale', text: 'Your fingerprint cannot score a text. Make it again.' };
      return hasEnoughNotes(context)
        ? { state: 'open', text: 'A fingerprint tells whether a text sounds like you.' }
        : { state: 'optional', text: 'This vault has too few notes. Use text files, or leave it for later.' };
    },
    open: (onSaved) => new MakeDialog(context, { onSaved }).open(),
  };
}

function agentStep(context: PluginContext): Step {
  return {
    name: 'Tell your AI agent',
    button: 'Connect my agent',
    async progress() {
      const connection = await proposeInVault(context, 'connect');
      if (hasSkill(connection) && !connection.hasChanges)
        return {
          state: 'done',
          text: `The skill is in this vault, and ${connection.targetFile} points to it.`,
        };
      if (!Platform.isDesktopApp)
        return { state: 'blocked', text: 'Do this on the computer where your agent runs.' };
      if (hasSkill(connection)) return { state: 'stale', text: 'Its skill needs refreshing.' };
      return { state: 'open', text: 'It then checks its own drafts. No agent? Go on to step 4.' };
    },
    open: (onConnected) => new AgentDialog(context, onConnected).open(),
  };
}

function checkStep(context: PluginContext, checkOpenNote?: () => void): Step {
  return {
    name: 'See if it sounds like you',
    button: CHECK_A_DRAFT,
    async progress() {
      const names = (await learnedContexts(agentPorts(context))).map((known) => `“${contextName(known)}”`);
      if (names.length === 0)
        return { state: 'blocked', text: 'It needs ten messages from step 1, or a fingerprint from step 2.' };
      return hasCheckedDraft(context.app)
        ? { state: 'done', text: `You have checked a draft. Ready for ${listed(names)}.` }
        : {
            state: 'open',
            text: `Paste a draft to have it checked and repaired. Ready for ${listed(names)}.`,
          };
    },
    open: () => new CheckDialog(context, checkOpenNote).open(),
  };
}

/** `checkOpenNote` is given while a note is open. */
export function stepsOf(context: PluginContext, checkOpenNote?: () => void): Step[] {
  return [
    learnStep(context),
    fingerprintStep(context),
    agentStep(context),
    checkStep(context, checkOpenNote),
  ];
}
