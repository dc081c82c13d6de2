// Starts the station's page on the static site. The order of these imports matters.

import "./setup.js";
import "./station.js";
