/** What is on a screen, whichever source describes it, and how to name an element of it. */
@NullMarked
package dev.pitwall.device.elements;

import org.jspecify.annotations.NullMarked;
