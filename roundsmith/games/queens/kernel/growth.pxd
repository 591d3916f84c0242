cimport cython
from .cells cimport *
from .grader cimport next_tier
from .layout cimport Layout
from .looks cimport Looks
from .position cimport Position
from .target cimport Target
from .trail cimport Trail

cdef int SHUFFLES, SPROUT, SPROUT_TRIES, LONG_DETOUR, QUICK_TIERS

@cython.final
cdef class Grower:
    cdef Layout layout
    cdef Position position
    cdef Target target
    cdef Looks looks
    cdef Trail trail, detour

    cpdef bint grow(self, int pushes) noexcept
    cdef bint sow(self) noexcept
    cdef bint sprout(self) noexcept
    cdef void enlarge(self, int region, int area) noexcept
    cdef void push_if_solvable(self) noexcept
    cdef bint mend_trail(self, int step, Cells moved) noexcept
    cdef int top_tier(self) noexcept
