# Counters that no metric uses, listed so that they are not taken for another with nearly the same name.
applies_to: [mali]
counters:
  texture_cache_lookups:
    title: texture cache lookups
    description: Lookups in Bifrost's texture cache. The 5th generation's counter of nearly this name counts cycles.
    unit: lookups
    columns: ["Mali Core Texture Cycles:Cache lookups"]
