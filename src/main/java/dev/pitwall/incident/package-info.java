/** Crashes and marks: saves what the lower layers find, and pins the recording around each. */
@NullMarked
package dev.pitwall.incident;

import org.jspecify.annotations.NullMarked;
