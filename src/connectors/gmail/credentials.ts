import * as v from 'valibot';

/** The user's own OAuth client, of the type "Desktop app". */
export interface GoogleClient {
  clientId: string;
  clientSecret: string;
}

/** A refresh token works only with the client that it was issued to, so they are kept together. */
export interface GmailCredentials extends GoogleClient {
  refreshToken: string;
}

const Secret = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ clientId: v.string(), clientSecret: v.string(), refreshToken: v.string() }),
);

export const secretOf = (credentials: GmailCredentials): string => JSON.stringify(credentials);

export function credentialsIn(secret: string | undefined): GmailCredentials | undefined {
  const parsed = v.safeParse(Secret, secret);
  return parsed.success ? parsed.output : undefined;
}
