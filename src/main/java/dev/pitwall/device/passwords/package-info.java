/** Telling when input goes into a password, a PIN or the lock screen. */
@NullMarked
package dev.pitwall.device.passwords;

import org.jspecify.annotations.NullMarked;
