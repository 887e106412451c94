/** The Scenarios page of the Vehicle workspace: the list, the editor and the Run button. */
@NullMarked
package dev.pitwall.ui.vehicle.scenario;

import org.jspecify.annotations.NullMarked;
