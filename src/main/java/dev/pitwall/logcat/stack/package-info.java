/** Stack traces, as Android logs them. */
@NullMarked
package dev.pitwall.logcat.stack;

import org.jspecify.annotations.NullMarked;
