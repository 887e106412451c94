/** Reads UI trees with Android's {@code uiautomator} command. */
@NullMarked
package dev.pitwall.device.uiautomator;

import org.jspecify.annotations.NullMarked;
