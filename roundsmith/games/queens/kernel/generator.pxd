cimport cython
from .cells cimport *
from .dice cimport Dice
from .grader cimport next_tier
from .grid cimport Grid
from .layout cimport Layout
from .leeway cimport Leeway
from .position cimport Position

@cython.final
cdef class Generator:
    cdef Position position
    cdef readonly Layout layout
    cdef Dice dice
    cdef Leeway leeway, draft
    cdef readonly int size, min_tier, max_tier, fewest, most, min_region, max_region, tier, deductions, grades, pushes, tries
    cdef vector[int] k, area_cost
    cdef int excess(self, int area) noexcept
    cdef bint solves(self) noexcept
    cdef void keep(self) noexcept
    cdef int ugliness(self) noexcept
    cdef void refuse(self) noexcept
    cdef bint try_push(self) noexcept
    cpdef bint sprout(self) noexcept
    cpdef void spread(self) noexcept
    @cython.locals(gap=int)
    cdef int gap(self) noexcept
    @cython.locals(idle=int)
    cpdef bint steer(self) noexcept
