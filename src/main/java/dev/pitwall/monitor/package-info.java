/** One monitor a device: it asks for each thing once, however many listen, with or without a window. */
@NullMarked
package dev.pitwall.monitor;

import org.jspecify.annotations.NullMarked;
