"""D1 to D4: each domain's technology, market, policy and risk findings."""
