#include "base/context.h"

bool fail(Context *ctx, NaStatus error, const char *format, ...) {
  if (failed(ctx)) return false;
  va_list values;
  va_start(values, format);
  text_format_list(ctx->message, sizeof ctx->message, &ctx->named, format, values);
  va_end(values);
  ctx->error = error;
  ctx->pause_at = 0;
  return false;
}
