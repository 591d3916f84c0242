@cython.locals(blank=Cells, unseeded=Cells, seed=Cells)
cdef Cells place_seeds(Draft draft) noexcept
cdef void grow(Draft draft, int region, Cells cells) noexcept
cdef int price_of_growth(Draft draft, int region, Cells cells) noexcept
@cython.locals(first=int, region=int, other=int, strip=Cells)
cdef void fill(Draft draft, Moves moves, Cells blank) noexcept
@cython.locals(best=Cells, front=Cells, strip=Cells, least=int, price=int)
cdef Cells best_push(Draft draft, Moves moves, int region, Cells blank) noexcept
cdef void smooth(Draft draft, Moves moves, int tries) noexcept
