# Foundry systems that share a repository, where each has a folder of its own: packs/SYSTEM/PACK.
- pf2e
- sf2e
