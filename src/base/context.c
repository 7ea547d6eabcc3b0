#include "base/context.h"

bool fail(Context *ctx, NaStatus error, Message message) {
  if (failed(ctx)) return false;
  write_message(&ctx->fault, &message);
  ctx->error = error;
  ctx->pause_at = 0;
  return false;
}
