/** Which unit is at an adb address: what it says of itself, and the units that have been seen. */
@NullMarked
package dev.pitwall.device.identity;

import org.jspecify.annotations.NullMarked;
