#include "board/interleave.h"

#include <QObject>

namespace swapgrid {

Result<std::vector<int>> interleavedOrder(int fronts, int backs, Interleave direction) {
    if (fronts != backs) {
        return Error{QObject::tr("The fronts number %L1 and the backs %L2. Interleaving needs a "
                                 "back for every front.")
                         .arg(fronts)
                         .arg(backs)};
    }
    std::vector<int> order;
    for (int sheet = 0; sheet < fronts; ++sheet) {
        order.push_back(sheet);
        order.push_back(fronts + (direction == Interleave::Reverse ? backs - 1 - sheet : sheet));
    }
    return order;
}

} // namespace swapgrid
