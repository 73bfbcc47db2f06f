inputs:
  catalog: catalog
  domains: AI, energy
sampling:
  items_per_domain: 5
  min_geographic_cells: 3
collection:
  articles_per_channel: 0
  max_retries_per_channel: 0
storage:
  retain_in_rounds_days: 30
