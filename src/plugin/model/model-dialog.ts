import { chat } from '../../connectors/model/chat.js';
import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { whereItGoes, type ModelServer } from '../../connectors/model/servers.js';
import { promptFor } from '../../core/model/prompt.js';
import { assertWithinBudget, type ChatMessage, type Task } from '../../core/model/task.js';
import { counted } from '../../core/text/words.js';
import { messageOf } from '../../core/user-error.js';
import { draftProfile } from '../../workflows/coach/review.js';
import type { ModelAction } from '../../workflows/model/actions.js';
import type { Assessment } from '../../workflows/model/assess.js';
import { modelServer } from '../../workflows/model/server.js';
import {
  voiceOf,
  MOST_RETRIES,
  readWriter,
  writeWithModel,
  type Writer,
} from '../../workflows/model/write.js';
import type { PluginContext } from '../context.js';
import { Dialog } from '../ui/dialog.js';
import { addLine, onEnter } from '../ui/fields.js';
import { ProgressRow } from '../ui/progress-row.js';
import { needsConsent, rememberConsent } from './consent.js';
import { Preview } from './preview.js';
import { renderRequests } from './request-view.js';

const LONGEST_INSTRUCTION = 300;

export interface ModelJob<Result> {
  title: string;
  /** Whether the user can add an instruction of their own. */
  takesInstruction?: boolean;
  prepare(): Promise<ModelAction<Result>>;
  onDone?(result: Awaited<Result>): void;
  /** Opens the same action without a model, unless that is open underneath. */
  withoutModel?(): void;
}

interface Run<Result> {
  action: ModelAction<Result>;
  server: ModelServer;
  writer: Writer;
  sent: ChatMessage[][];
}

/** From what will be sent, through the tries, to the checked result. Nothing is written before Apply. */
export class ModelDialog<Result> extends Dialog {
  private instruction = '';

  constructor(
    context: PluginContext,
    private readonly job: ModelJob<Result>,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
  }

  protected start(): Promise<void> {
    return this.orOfferFallback(async () => {
      const { files, secrets } = this.context;
      const settings = this.context.settings();
      this.screen(this.job.title);
      const action = await this.job.prepare();
      assertWithinBudget(action.task);
      const run = {
        action,
        server: modelServer(settings, secrets),
        writer: await readWriter(files, settings, action.task),
        sent: [],
      };
      if (settings.showsModelRequests || needsConsent(this.app, run.server)) this.askFirst(run);
      else if (this.job.takesInstruction) this.askForInstruction(run);
      else await this.write(run);
    });
  }

  private taskOf({ action }: Run<Result>): Task {
    return { ...action.task, instruction: this.instruction };
  }

  private addInstructionField(parent: HTMLElement): HTMLInputElement {
    const input = addLine(parent, 'Your own instruction (optional)', this.instruction);
    input.setAttrs({ placeholder: 'Shorter', maxlength: LONGEST_INSTRUCTION });
    input.addEventListener('input', () => (this.instruction = input.value));
    return input;
  }

  private askForInstruction(run: Run<Result>): void {
    const input = this.addInstructionField(this.screen(this.job.title));
    const write = (): Promise<void> => this.orOfferFallback(() => this.write(run));
    this.addButton('Rewrite', write).setCta();
    this.addCloseButton();
    onEnter(input, () => void write());
    input.focus();
  }

  private async orOfferFallback(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (this.closed.aborted) return;
      this.screen(this.job.title).createEl('p', { text: 'Nothing was changed.' });
      this.showError(messageOf(error));
      const fallback = this.addButton('Continue without the model', () => {
        this.close();
        this.job.withoutModel?.();
      });
      this.addButton('Try again', () => this.start());
      fallback.setCta().buttonEl.focus();
    }
  }

  private askFirst(run: Run<Result>): void {
    const { action, server, writer } = run;
    const body = this.screen(`Send this to ${new URL(server.url).host}?`);
    body.createEl('p', {
      text: `This is every word that goes to ${server.model}. ${whereItGoes(server.url)}`,
    });
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: `If a reply fails a check, the request is sent up to ${MOST_RETRIES} more times, with that reply and what was wrong with it. ${action.remark ?? ''}`,
    });
    const input = this.job.takesInstruction ? this.addInstructionField(body) : undefined;
    const requestsEl = body.createDiv();
    const showRequests = (): void => {
      const task = this.taskOf(run);
      requestsEl.empty();
      renderRequests(
        requestsEl,
        task.pieces.map((piece) => promptFor(task, piece, voiceOf(writer))),
      );
    };
    input?.addEventListener('input', showRequests);
    showRequests();
    this.addButton('Send', () => {
      rememberConsent(this.app, server);
      return this.orOfferFallback(() => this.write(run));
    }).setCta();
    this.addCloseButton();
  }

  private async write(run: Run<Result>): Promise<void> {
    const { server, writer, sent } = run;
    const { network, worker } = this.context;
    const task = this.taskOf(run);
    const row = new ProgressRow(this.screen(this.job.title), `Asking ${server.model}`);
    this.addCloseButton().buttonEl.focus();
    // The greeting and the closing of a mail are not the model's to write.
    const profile = await draftProfile(
      this.context,
      task.action === 'mail' ? { context: 'email', ignoredHabits: ['greeting', 'signOff', 'start'] } : {},
    );
    const results = await writeWithModel(task, writer, profile, {
      chat: (messages) => {
        sent.push(messages);
        return chat(server, network, messages, this.closed);
      },
      assess: (input) => worker.run({ job: 'assess', input }),
      onProgress: (piece, attempt) =>
        row.show(
          (piece + attempt / (MOST_RETRIES + 1)) / task.pieces.length,
          `Part ${piece + 1} of ${task.pieces.length}, try ${attempt + 1}`,
        ),
    });
    if (!this.closed.aborted) this.preview(run, results);
  }

  private preview({ action, writer, sent }: Run<Result>, results: Assessment[]): void {
    const body = this.screen(this.job.title);
    const scoreEl = body.createEl('p', { attr: { role: 'status' } });
    if (action.remark) body.createDiv({ cls: 'idiolect-remark', text: action.remark });
    const preview = new Preview(body, action.task, results);
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: 'Words, their order and their tense were compared, allowing for common synonyms. That can miss a change of meaning, so read it.',
    });
    const sentEl = body.createEl('details', 'idiolect-more');
    sentEl.createEl('summary', { text: `What was sent (${counted(sent.length, 'request')})` });
    renderRequests(sentEl, sent);

    const apply = this.addButton('', async () => {
      const result = await action.finish(preview.accepted);
      this.close();
      this.job.onDone?.(result);
    }).setCta();
    this.addCloseButton();
    const refresh = async (): Promise<void> => {
      this.showTicked(apply, 'Accept', preview.accepted.flat().length, 'part');
      if (action.task.action !== 'slides') scoreEl.setText(await this.scoreLine(writer, preview));
    };
    body.addEventListener('change', () => void this.attempt(refresh));
    void this.attempt(refresh);
  }

  private async scoreLine({ fingerprint }: Writer, { textBefore, textAfter }: Preview): Promise<string> {
    if (!fingerprint) return 'Make a fingerprint to see how much this sounds like you.';
    if (!canScore(fingerprint.signature))
      return 'Measure your fingerprint again to see how much this sounds like you.';
    const scoreOf = async (text: string): Promise<string> => {
      const judgement = await this.context.worker.run({ job: 'judge', input: { fingerprint, text } });
      return 'match' in judgement ? String(Math.round(judgement.match.score)) : 'too short to tell';
    };
    return `Voice match before: ${await scoreOf(textBefore)}. With what is ticked: ${await scoreOf(textAfter)}.`;
  }
}
