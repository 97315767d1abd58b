import type { Service } from '../../messages/sample.js';
import { linesOf } from '../../text/line-endings.js';
import { isList, sectionsOf, spanOf, type Section } from '../../note/sections.js';
import { textAt } from '../../text/span.js';

export interface NamedAccount {
  service: Service;
  /** An address, a Slack domain or an OpenBrain slug. */
  name: string;
}

const ADDRESS = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/;
const SLACK_DOMAIN = /\b(?:(?:mcp_)?slack[_-])?([a-z\d][\w-]*)[._-]slack[._-]com/i;
const GOOGLE_SERVER = /\bgoogle[_/-](?!mcp\b)([a-z\d][\w+-]*)/i;
const SLACK_SERVER = /\bslack[_/-](?!mcp\b)([a-z\d][\w-]*)/i;
const ENTRY = /^\s*(?:[-*+|]|\d+\.)\s*\S/;
const EXAMPLE = /\be\.g\.|\bfor example\b|<[a-z-]+>/i;

/** `jane@acme.com`, `jane-acme-com` and `jane_acme_com` name one account. */
export function accountKey({ service, name }: { service: string; name: string }): string {
  const slug = name.toLowerCase().replace(/[^a-z\d]+/g, '-');
  return `${service}:${slug}`;
}

function accountIn(line: string): NamedAccount | undefined {
  const workspace = (SLACK_DOMAIN.exec(line) ?? SLACK_SERVER.exec(line))?.[1];
  if (workspace) return { service: 'slack', name: `${workspace.replaceAll('_', '-')}.slack.com` };
  const name = ADDRESS.exec(line)?.[0] ?? GOOGLE_SERVER.exec(line)?.[1];
  return name ? { service: 'email', name } : undefined;
}

function accountList(source: string): Section | undefined {
  const sections = sectionsOf(source);
  const eleven = sections.find(({ title }) => /^11\.\s.*(?:account|mcp)/i.test(title));
  if (!eleven) return undefined;
  const isListed = ({ title, start }: Section): boolean =>
    start > eleven.start && start < eleven.end && /^configured accounts/i.test(title);
  return sections.find(isListed) ?? eleven;
}

/** The accounts that section 11 of an OpenBrain manual gives in a list or table. Its examples are not accounts. */
export function namedAccounts(source: string): NamedAccount[] {
  const accounts = (accountList(source)?.blocks ?? [])
    .filter((block) => isList(block) || block.name === 'Paragraph' || block.name === 'Table')
    .flatMap((block) => linesOf(textAt(source, spanOf(source, block))))
    .filter((line) => ENTRY.test(line) && !EXAMPLE.test(line))
    .flatMap((line) => accountIn(line) ?? []);
  return [...new Map(accounts.map((account) => [accountKey(account), account])).values()];
}
