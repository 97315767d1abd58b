import { Platform } from 'obsidian';
import { counted } from '../../core/text/words.js';
import { providerOf } from '../../workflows/accounts/open-account.js';
import { daysBefore } from '../../workflows/calendar.js';
import { readVaultState } from '../../workflows/learn/propose.js';
import {
  sampleAccounts,
  unconnectedAccounts,
  type AccountProgress,
} from '../../workflows/sampling/sample-accounts.js';
import type { SourceSample } from '../../workflows/sampling/source-sample.js';
import type { Account } from '../../workflows/settings.js';
import type { PluginContext } from '../context.js';
import { Dialog } from '../ui/dialog.js';
import { noticeOnFailure } from '../ui/notice.js';
import { ProgressRow } from '../ui/progress-row.js';
import { PreviewDialog } from './preview-dialog.js';
import type { RunOptions } from './run-options.js';

export function usableAccounts(context: PluginContext): Account[] {
  return Platform.isDesktopApp ? context.settings().accounts.filter(providerOf) : [];
}

function statusOf({ sampled, waitingUntil = 0, outcome }: AccountProgress, now: number): string {
  const count = counted(sampled, 'sample');
  if (outcome) return outcome === 'done' ? `${count}, done` : `${count}, failed`;
  const seconds = Math.ceil((waitingUntil - now) / 1000);
  return seconds > 0 ? `${count}, waiting ${seconds} s for the service` : count;
}

class ReadingDialog extends Dialog {
  constructor(
    context: PluginContext,
    private readonly accounts: Account[],
    private readonly onRead: (sources: SourceSample[]) => void,
  ) {
    super(context);
  }

  protected async start(): Promise<void> {
    const { secrets, network } = this.context;
    const { sampleSize, windowDays } = this.context.settings();
    const body = this.screen('Reading what you sent');
    const rows = new Map(this.accounts.map((account) => [account, new ProgressRow(body, account.label)]));
    for (const pace of new Set(this.accounts.flatMap((account) => providerOf(account)?.pace ?? [])))
      body.createEl('p', { cls: 'idiolect-muted', text: pace });
    const reading = new AbortController();
    this.closed.addEventListener('abort', () => reading.abort());
    this.addButton('Use what has been read', () => reading.abort());
    this.addCloseButton();

    const latest = new Map<Account, AccountProgress>();
    const draw = (progress: AccountProgress): void => {
      latest.set(progress.account, progress);
      const share = progress.outcome === 'done' ? 1 : progress.sampled / sampleSize;
      rows.get(progress.account)?.show(share, statusOf(progress, network.clock.now()));
    };
    const countdown = window.setInterval(() => latest.forEach(draw), 1000);
    const since = daysBefore(network.clock.now(), windowDays);
    const sampling = { accounts: this.accounts, sampleSize, since, signal: reading.signal, onProgress: draw };
    const sources = await sampleAccounts(sampling, secrets, network);
    window.clearInterval(countdown);
    if (this.closed.aborted) return;
    this.close();
    this.onRead(sources);
  }
}

/** Opens the progress dialog, and after it the preview. Accounts in `alreadyRead` are not read again. */
export async function learnFromAccounts(
  context: PluginContext,
  options: RunOptions,
  alreadyRead: SourceSample[] = [],
): Promise<void> {
  const { target = '' } = await readVaultState(context.files, context.settings());
  const accounts = usableAccounts(context);
  const unread = accounts.filter(({ label }) => !alreadyRead.some((source) => source.label === label));

  new ReadingDialog(context, unread, (read) => {
    const sources = [...alreadyRead, ...read, ...unconnectedAccounts(target, accounts)];
    const complete = sources.filter((source) => !source.failure);
    const onConnected = (soFar: RunOptions): void =>
      noticeOnFailure(learnFromAccounts(context, soFar, complete));
    new PreviewDialog(context, { ...options, sources, onConnected }).open();
  }).open();
}
