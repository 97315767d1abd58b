/** One MIME part. A string is sent as UTF-8 whatever `type` says; bytes are sent as they are. */
export interface FakePart {
  /** The whole Content-Type header. */
  type: string;
  content?: string | Uint8Array;
  parts?: FakePart[];
  filename?: string;
  headers?: Record<string, string>;
}

export interface FakeMail {
  /** Epoch milliseconds. By default each mail is an hour older than the one before it in the list. */
  sentAt?: number;
  from?: string;
  to?: string;
  cc?: string;
  subject?: string;
  headers?: Record<string, string>;
  /** Default: SENT. */
  labels?: string[];
  /** With both, the mail is multipart/alternative. */
  text?: string;
  html?: string;
  /** Any other MIME shape, in place of `text` and `html`. */
  body?: FakePart;
  /** Replaces fields of the reply to messages.get, to damage it. */
  overrides?: Record<string, unknown>;
}

export interface StoredMail {
  id: string;
  sentAt: number;
  labels: string[];
  /** The reply to messages.get with format=raw. */
  resource: Record<string, unknown>;
}

export function plainPart(content: string): FakePart {
  return { type: 'text/plain; charset="UTF-8"', content };
}

export function htmlPart(content: string): FakePart {
  return { type: 'text/html; charset="UTF-8"', content };
}

export function multipart(subtype: string, ...parts: FakePart[]): FakePart {
  return { type: `multipart/${subtype}`, parts };
}

export function storeMail(id: string, mail: FakeMail & { sentAt: number; from: string }): StoredMail {
  const { sentAt, labels = ['SENT'] } = mail;
  const headers = {
    Date: new Date(sentAt).toUTCString(),
    'Message-ID': `<${id}@mail.example>`,
    From: mail.from,
    To: mail.to ?? 'Tomas Reyk <tomas@harbor.example>',
    ...(mail.cc === undefined ? {} : { Cc: mail.cc }),
    Subject: mail.subject ?? `Note ${id}`,
    ...mail.headers,
  };
  const body = mail.body ?? usualBody(mail);
  const mime = mimeOf({ ...body, headers: { ...headers, ...body.headers } });
  // Gmail's base64url keeps its padding, which Node's drops.
  const raw = Buffer.from(mime).toString('base64').replaceAll('+', '-').replaceAll('/', '_');
  const resource = { id, threadId: id, labelIds: labels, internalDate: String(sentAt), raw };
  return { id, sentAt, labels, resource: { ...resource, ...mail.overrides } };
}

function usualBody({ text, html }: FakeMail): FakePart {
  if (html === undefined) return plainPart(text ?? '');
  if (text === undefined) return htmlPart(html);
  return multipart('alternative', plainPart(text), htmlPart(html));
}

function mimeOf({ type, content = '', parts = [], filename, headers }: FakePart, depth = 0): string {
  const boundary = `level-${depth}-`;
  const children = parts.map((part) => mimeOf(part, depth + 1));
  const entity = (own: Record<string, string>, body: string): string => {
    const disposition = filename ? { 'Content-Disposition': `attachment; filename="${filename}"` } : {};
    const lines = Object.entries({ ...headers, ...disposition, ...own }).map((header) => header.join(': '));
    return [...lines, '', body].join('\r\n');
  };
  if (type.startsWith('multipart/')) {
    const body = [...children.flatMap((child) => [`--${boundary}`, child]), `--${boundary}--`].join('\r\n');
    return entity({ 'Content-Type': `${type}; boundary="${boundary}"` }, body);
  }
  if (children.length > 0) return entity({ 'Content-Type': type }, children.join(''));
  const encoded = Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\r\n');
  return entity({ 'Content-Type': type, 'Content-Transfer-Encoding': 'base64' }, encoded);
}
