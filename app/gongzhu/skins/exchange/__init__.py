"""What comes from elsewhere or goes there: bundles, archives, photos and SVG."""
