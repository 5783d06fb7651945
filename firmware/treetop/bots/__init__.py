"""Computer players. Each chooses an action from what its seat may know, and from nothing else."""
