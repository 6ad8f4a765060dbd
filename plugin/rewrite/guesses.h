/* What the compiler can tell of a call without a training run. */
#ifndef CALLSITE_PLUGIN_REWRITE_GUESSES_H
#define CALLSITE_PLUGIN_REWRITE_GUESSES_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/rewrite/pointer_flow.h"

/* Guesses hints for the sites of the current function, before any of them is rewritten. */
class hint_guesser
{
  public:
    /* `allocation` is the site's own call, or a hook's meaning. */
    unsigned long guess(gcall *site, const gcall *allocation, const pointer_flow &flow);

  private:
    bool is_in_loop(basic_block block);

    bool knows_irreducible_loops = false;
};

/* The guess, less whatever a profile's hint for the same site knows better. */
unsigned long combine_hints(unsigned long guessed, unsigned long trained);

/* The probable size of the object that `call` releases, if a free list could hold it; else 0. A
 * wrong answer only sends the object to the original call. */
uint64_t probable_release_size(gcall *call);

#endif
