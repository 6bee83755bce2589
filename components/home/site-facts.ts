/** What the site's set-up lets a page offer or promise. */
export interface SiteFacts {
  /** False while registration is closed, which keeps out new guests too. */
  readonly canSignUp: boolean;
  readonly sendsMail: boolean;
}
