// The OpenAI-compatible chat API. Only `model` and `messages` are sent, since servers disagree about the rest.
import * as v from 'valibot';
import { endsInReasoning } from '../../core/model/reasoning.js';
import type { ChatMessage } from '../../core/model/task.js';
import { oneLine } from '../../core/text/line-endings.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import type { Network } from '../network.js';
import type { ModelServer } from './servers.js';

const LONGEST_REPLY = 20_000;
const LONGEST_EXPLANATION = 300;
const OVERFLOW = /context.{0,20}(?:length|size|window)|too many tokens|token count.*exceed|too long/i;

const Completion = v.object({
  choices: v.tupleWithRest(
    [
      v.object({
        message: v.object({ content: v.nullish(v.string(), '') }),
        finish_reason: v.nullish(v.string()),
      }),
    ],
    v.unknown(),
  ),
});
const Models = v.object({ data: v.nullable(v.array(v.object({ id: v.string() })), []) });
const Failure = v.object({
  error: v.union([
    v.string(),
    v.object({ message: v.optional(v.string(), ''), code: v.optional(v.unknown()) }),
  ]),
});

const Remark = v.object({ message: v.optional(v.string()), detail: v.optional(v.string()) });

/** The text itself if it is no JSON. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The server's own words, without the key or anything that looks like one. */
function explanation(message: string, key: string | undefined): string {
  const keyless = key ? message.replaceAll(key, '…').replaceAll(encodeURIComponent(key), '…') : message;
  const said = oneLine(keyless.replace(/\b(?:sk-|AIza|Bearer )[\w*.-]{6,}/g, '…'));
  return said.length > LONGEST_EXPLANATION ? `${said.slice(0, LONGEST_EXPLANATION)}…` : said;
}

/** What a body that is not in OpenAI's form says. A web page says nothing of use. */
function plainMessage(body: unknown): string {
  if (typeof body === 'string') return body.trimStart().startsWith('<') ? '' : body;
  const remark = v.safeParse(Remark, body);
  return remark.success ? (remark.output.message ?? remark.output.detail ?? '') : '';
}

function addressHint({ url }: ModelServer): string {
  return /\/v\d/.test(new URL(url).pathname) ? '' : ` Most addresses end in /v1: try ${url}/v1.`;
}

/** Gemini wraps its error in a list, and OpenRouter may send one with status 200. */
function refusal(server: ModelServer, httpStatus: number, body: unknown): UserError | undefined {
  const { key, model } = server;
  const failure = v.safeParse(Failure, [body].flat()[0]);
  if (httpStatus < 400 && !failure.success) return undefined;
  const error = failure.success ? failure.output.error : plainMessage(body);
  const { message, code = undefined } = typeof error === 'string' ? { message: error } : error;
  const status = httpStatus < 400 && typeof code === 'number' ? code : httpStatus;
  const said = explanation(message, key);
  if (status === 404) {
    const unknown = `The server does not know this address${model && ` or the model “${model}”`}.`;
    return new UserError(`${unknown}${said && ` It says: “${said}”`}${addressHint(server)}`);
  }
  if (status === 401 || /API key/i.test(message))
    return new UserError(
      `The server ${key ? 'did not accept the key' : 'needs a key'}. Check it in the settings.`,
    );
  if (status === 429)
    return new UserError('The server is limiting requests, or your quota is used up. Try again later.');
  if (status === 413 || OVERFLOW.test(message))
    return new UserError(
      'The request does not fit the model’s context. Choose less text, or give the model a larger context.',
    );
  return new UserError(
    `The server answered with error ${status}.${said && ` ${said}`}${status === 405 || status < 400 ? addressHint(server) : ''}`,
  );
}

async function call(
  server: ModelServer,
  network: Network,
  path: string,
  signal: AbortSignal,
  body?: string,
): Promise<unknown> {
  const headers = {
    ...(body && { 'Content-Type': 'application/json' }),
    ...(server.key && { Authorization: `Bearer ${server.key}` }),
  };
  let status: number;
  let reply: unknown;
  try {
    const response = await network.fetch(
      `${server.url}/${path}`,
      { method: body ? 'POST' : 'GET', headers, body, signal },
      server.seconds * 1000,
    );
    [status, reply] = [response.status, parsed(await response.text())];
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Error && error.name === 'TimeoutError')
      throw new UserError(
        `The model did not answer within ${counted(server.seconds, 'second')}. You can allow more time in the settings.`,
      );
    throw new UserError(
      `${new URL(server.url).host} could not be reached. Check that the server is running.`,
    );
  }
  const refused = refusal(server, status, reply);
  if (refused) throw refused;
  return reply;
}

const malformed = (server: ModelServer): UserError =>
  new UserError(
    `The server’s reply is not in the form of the chat API. Check its address.${addressHint(server)}`,
  );

export const requestBody = ({ model }: Pick<ModelServer, 'model'>, messages: ChatMessage[]): string =>
  JSON.stringify({ model, messages });

/** Never repeated, since a request may cost money. */
export async function chat(
  server: ModelServer,
  network: Network,
  messages: ChatMessage[],
  signal: AbortSignal,
): Promise<string> {
  const completion = v.safeParse(
    Completion,
    await call(server, network, 'chat/completions', signal, requestBody(server, messages)),
  );
  if (!completion.success) throw malformed(server);
  const [{ message, finish_reason: reason }] = completion.output.choices;
  const isThinking = endsInReasoning(message.content);
  if (reason === 'length' || reason === 'content_filter' || reason === 'error' || isThinking)
    throw new UserError('The model’s reply was cut off.');
  if (message.content.length > LONGEST_REPLY) throw new UserError('The model’s reply is far too long.');
  if (!message.content.trim()) throw new UserError('The model’s reply was empty.');
  return message.content;
}

export async function listModels(
  server: ModelServer,
  network: Network,
  signal: AbortSignal,
): Promise<string[]> {
  const models = v.safeParse(Models, await call({ ...server, model: '' }, network, 'models', signal));
  if (!models.success) throw malformed(server);
  return models.output.data.map(({ id }) => id).sort();
}
