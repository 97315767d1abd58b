import type { Mail } from '../core/messages/mail.js';
import type { Service } from '../core/messages/sample.js';
import type { SlackMessage } from '../core/messages/slack-message.js';
import { UserError } from '../core/user-error.js';
import type { Network } from './network.js';

/** Stands in for a message that exists but could not be read, so that it can be counted. */
export const UNREADABLE = 'unreadable';
export type Unreadable = typeof UNREADABLE;

export interface SentQuery {
  /** Epoch milliseconds; older messages are not returned. */
  since: number;
  /** How many more messages the caller still wants. A connector reads ahead no further than this. */
  stillWanted: () => number;
  signal: AbortSignal;
  /** Called before each pause for a quota or a retry, with its length. */
  onWait: (milliseconds: number) => void;
}

/** An account's failure. It is built from status and reason alone, since SDK errors carry tokens. */
export class AccountError extends UserError {
  constructor(
    message: string,
    /** True if only signing in again, or a new token, can help. */
    readonly needsReconnect = false,
  ) {
    super(message);
  }
}

/** The sign-in allows reading only. */
export class DraftsNotAllowedError extends AccountError {}

/** The request may or may not have arrived, and Gmail cannot tell a repeat from a second draft. */
export class DraftMayExistError extends AccountError {}

/** An account that is open. Its methods throw an AccountError or the signal's reason, and nothing else. */
export interface Connection {
  /** What the user sent, newest first. It ends when there is no more, or no more is wanted. */
  sent(query: SentQuery): AsyncIterable<Mail | SlackMessage | Unreadable>;
  /** The address or workspace. Getting it proves that the credentials work. */
  label(signal: AbortSignal): Promise<string>;
}

export interface SignInHost {
  openBrowser(url: string): void;
  listen(): Promise<RedirectListener>;
}

export interface RedirectListener {
  redirectUri: string;
  /** Resolves with the query of the first request that carries this state; others are turned away. */
  waitFor(state: string, signal: AbortSignal): Promise<URLSearchParams>;
  close(): void;
}

interface ConnectAttempt {
  network: Network;
  signal: AbortSignal;
  /** For a sign-in in the browser. */
  host: SignInHost;
}

export type SetupStep = [text: string, link?: { text: string; href: string }];

/** A service with accounts. Its SDK needs Node and takes time to load, so `connect` and `open` import it. */
export interface AccountProvider {
  /** Stored in the settings as an account's `service`, and in the name of its secret, so it never changes. */
  id: string;
  /** What its messages are learned as. */
  channel: Service;
  name: string;
  /** What one of its accounts is called. */
  noun: string;
  /** Shown while it is being read. */
  pace?: string;
  setup: {
    summary: string;
    steps: SetupStep[];
    /** Something that a step asks the user to paste. */
    toCopy?: { name: string; text: string };
  };
  /** What the user types to connect, and the button that they then press. */
  form: { fields: { key: string; name: string; isSecret?: boolean }[]; button: string };
  /** The values of the form that another account's secret gives. */
  prefill?(secret: string): Record<string, string> | undefined;
  /** Takes the values of the form. It gives a secret to store only once the service has accepted it. */
  connect(typed: Record<string, string>, attempt: ConnectAttempt): Promise<{ label: string; secret: string }>;
  /** Undefined if the secret cannot be used. */
  open(secret: string, network: Network): Promise<Connection | undefined>;
}
