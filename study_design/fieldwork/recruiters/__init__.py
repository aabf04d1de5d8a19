"""Where participants come from: Prolific, a panel's or a class's link, or a lab."""
