// What crosses between the tests in Node and the page.
import type { PluginManifest } from 'obsidian';
import type { Host } from './page/host.js';

export type Theme = 'light' | 'dark';

export interface HostSetup {
  manifest: PluginManifest;
  stylesCss: string;
  files: Record<string, string>;
  data: unknown;
  secrets: Record<string, string>;
  homeFiles: Record<string, string>;
  phone: boolean;
  theme: Theme;
}

export interface OutgoingRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  bodyBase64?: string;
}

export interface IncomingResponse {
  status: number;
  headers: Record<string, string>;
  bodyBase64: string;
}

export interface ListenerRequest {
  port: number;
  method: string;
  url: string;
}

export interface ListenerResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
}

declare global {
  interface Window {
    host: Host;
    /** The body of main.js, wrapped as a CommonJS module. */
    runMainJs(require: (specifier: string) => unknown, module: object, exports: object): void;
    startHost(setup: HostSetup): Promise<void>;
    startDemo(setup: HostSetup, firstNote: string): Promise<void>;
    answerListenerRequest(request: ListenerRequest): Promise<ListenerResponse>;
    /** These three run in Node. */
    sendRequest(request: OutgoingRequest): Promise<IncomingResponse>;
    openListener(): Promise<number>;
    closeListener(port: number): Promise<void>;
  }
}
