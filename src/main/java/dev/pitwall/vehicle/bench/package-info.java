/** What drives a unit from outside: host commands that a person has saved, and the person at the bench. */
@NullMarked
package dev.pitwall.vehicle.bench;

import org.jspecify.annotations.NullMarked;
