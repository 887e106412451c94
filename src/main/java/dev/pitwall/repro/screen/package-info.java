/** Makes steps from what is on a screen, and tells which controls must be left alone. */
@NullMarked
package dev.pitwall.repro.screen;

import org.jspecify.annotations.NullMarked;
