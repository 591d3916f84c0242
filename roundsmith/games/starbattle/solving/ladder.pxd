cdef int WHAT_IF_TECHNIQUES

@cython.final
cdef class Ladder:
    cdef Position position
    cdef Bands bands
    cdef int followed, few_steps, budget

    @cython.locals(tier=int)
    cdef int easiest(self, int techniques) noexcept
    cdef bint finds(self, int tier) noexcept
    cdef bint settles(self, int techniques) noexcept
    @cython.locals(best=int)
    cdef bint what_if(self, int techniques, int most, int few) noexcept
    cdef bint deep_what_if(self) noexcept
    @cython.locals(steps=int)
    cdef int steps_to_shortage(self, int cell, int techniques, int most) noexcept
