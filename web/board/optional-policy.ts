/**
 * Lit makes its trusted-types policy as it loads, and the error from a page that refuses it would stop the API too.
 * From when this module loads until `restorePolicies`, a refusal gives no policy, and Lit goes on without one.
 */
interface Policies {
  createPolicy?(...args: unknown[]): unknown;
}

const policies: Policies = (globalThis as { trustedTypes?: Policies }).trustedTypes ?? {};
const { createPolicy } = policies;

policies.createPolicy = (...args) => {
  try {
    return createPolicy?.apply(policies, args);
  } catch {
    return undefined;
  }
};

export function restorePolicies(): void {
  policies.createPolicy = createPolicy;
}
