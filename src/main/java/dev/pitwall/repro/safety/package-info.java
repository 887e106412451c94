/** Keeps a search, which taps what it does not understand, from calling, messaging or paying. */
@NullMarked
package dev.pitwall.repro.safety;

import org.jspecify.annotations.NullMarked;
