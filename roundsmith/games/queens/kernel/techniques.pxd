cimport cython
from .cells cimport *
from .position cimport Position

cpdef bint find_step(Position position, int tier) noexcept
cdef bint rules_out(Position position, int unit, int tier) noexcept
cdef bint one_spot_left(Position position, Units among) noexcept
cdef bint region_in_line(Position position, int region) noexcept
cdef bint line_in_region(Position position, int line) noexcept
cdef bint confined(Position position, int unit, int holder) noexcept
cdef bint shape(Position position, int unit) noexcept
cdef bint exclusion(Position position, int unit) noexcept

cdef bint regions_fill_lines(Position position) noexcept
cdef void link_to_lines(Position position, Units regions) noexcept
cdef void link_to_regions(Position position, Units lines, Units regions) noexcept
@cython.locals(found=Units)
cdef Units meeting(Position position, Units among, Units units) noexcept
cdef bint pair_up(Position position, Units regions, Units lines) noexcept
cdef int find_partner(Position position, int region, Units lines, Units unpaired) noexcept
@cython.locals(found=Units)
cdef Units partners(Position position, Units units) noexcept
@cython.locals(overgrown=Units, members=Units, spare=int)
cdef void keep_smallest_family(Position position, Units side, Units other) noexcept

cdef bint chain(Position position) noexcept
cdef bint follow_chain(Position position, int cell) noexcept
cdef int scarcest_unit(Position position, Cells free, Units among) noexcept
cdef void trace_chain(Position position, int last, int emptied) noexcept
