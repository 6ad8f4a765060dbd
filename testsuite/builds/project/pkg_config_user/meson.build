project('user', 'c')
runtime = dependency('callsite')
executable('idle', 'idle.c', dependencies: runtime)
executable('by_hand', '../by_hand.c', dependencies: runtime)
