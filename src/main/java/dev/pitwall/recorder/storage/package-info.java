/** What the flight recorder has kept, as blocks in the database. */
@NullMarked
package dev.pitwall.recorder.storage;

import org.jspecify.annotations.NullMarked;
