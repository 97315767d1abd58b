import { UserError } from '../../core/user-error.js';

export const PRESETS = [
  { name: 'Ollama', url: 'http://localhost:11434/v1' },
  { name: 'LM Studio', url: 'http://localhost:1234/v1' },
  { name: 'llama.cpp', url: 'http://127.0.0.1:8080/v1' },
  { name: 'Gemini', url: 'https://generativelanguage.googleapis.com/v1beta/openai' },
  { name: 'OpenAI', url: 'https://api.openai.com/v1' },
  { name: 'OpenRouter', url: 'https://openrouter.ai/api/v1' },
] as const;

export interface ModelServer {
  /** What stands before `/chat/completions`. */
  url: string;
  model: string;
  key?: string;
  /** How long a reply may take. */
  seconds: number;
}

/** `URL.canParse` would need iOS 17. */
function webAddress(text: string): URL | undefined {
  try {
    return /^https?:\/\//i.test(text) ? new URL(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The address without a final slash or endpoint. @throws UserError if it is none. */
export function baseUrlOf(typed: string): string {
  const url = webAddress(typed.trim());
  if (!url) throw new UserError('The server’s address must start with http:// or https://.');
  if (url.username || url.password || url.search)
    throw new UserError(
      'The address is saved with your settings, so it cannot hold a key or a query. Use the key field.',
    );
  return url.origin + url.pathname.replace(/(?:\/chat\/completions)?\/*$/, '');
}

/** What an address tells about where a request goes. It never tells that the request stays on the device. */
export function whereItGoes(url: string): string {
  const { hostname, protocol } = new URL(url);
  if (/^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname))
    return 'The server has a local address, but it may pass the text on to another computer or a cloud service.';
  return `It leaves this device${protocol === 'http:' ? ', and may not be encrypted' : ''}.`;
}
