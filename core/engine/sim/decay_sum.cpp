#include "core/engine/sim/decay_sum.h"

#include <functional>

namespace durative {

void DecaySum::settle(Micros now) {
    for (Band& band : _bands) {
        const auto dropUpTo = [&](Micros time, bool isCounted) {
            for (; !band.terms.empty() && band.terms.front().end <= time; band.terms.pop_back()) {
                if (isCounted)
                    count(band, band.terms.front(), -1);
                std::ranges::pop_heap(band.terms, std::greater(), &Term::end);
            }
        };
        if (now >= band.window.end()) {
            band.window = SeriesWindow::around(now, band.window.length);
            dropUpTo(band.window.start, false);
            recount(band);
        }
        dropUpTo(now, true);
    }
    std::erase_if(_bands, [](const Band& band) { return band.terms.empty(); });
    if (_bands.empty())
        _scale = 1;
}

void DecaySum::add(Micros now, Term term) {
    settle(now);
    term.end = std::min(term.end, fadeEnd(_shape, term.born, term.delay, term.halfLife));
    if (term.end <= now)
        return;
    term.peak /= _scale;
    const Micros length = windowLengthFor(term.halfLife);
    auto band = std::ranges::lower_bound(_bands, length, {}, [](const Band& one) { return one.window.length; });
    if (band == _bands.end() || band->window.length != length)
        band = _bands.insert(band, {SeriesWindow::around(now, length)});
    count(*band, term, 1);
    band->terms.push_back(term);
    std::ranges::push_heap(band->terms, std::greater(), &Term::end);
}

void DecaySum::scale(double factor) {
    _scale *= factor;
    if (_scale > negligible * negligible)
        return;
    for (Band& band : _bands) {
        for (Term& term : band.terms)
            term.peak *= _scale;
        std::erase_if(band.terms, [](const Term& term) { return std::abs(term.peak) < negligible * negligible; });
        std::ranges::make_heap(band.terms, std::greater(), &Term::end);
        recount(band);
    }
    std::erase_if(_bands, [](const Band& band) { return band.terms.empty(); });
    _scale = 1;
}

double DecaySum::valueAt(Micros time) const {
    double total = 0;
    for (const Band& band : _bands) {
        const double x = band.window.variableAt(time);
        double value = 0;
        for (std::size_t power = _shape == Shape::Linear ? 2 : band.series.size(); power-- > 0;)
            value = value * x + band.series[power];
        total += value;
    }
    return total * _scale;
}

Micros DecaySum::nextCorner() const {
    Micros next = never;
    for (const Band& band : _bands)
        next = std::min({next, band.window.end(), band.terms.front().end});
    return next;
}

std::size_t DecaySum::size() const {
    std::size_t total = 0;
    for (const Band& band : _bands)
        total += band.terms.size();
    return total;
}

bool DecaySum::isConsistent(Micros now) const {
    return _scale > 0 && _scale <= 1 && std::ranges::all_of(_bands, [&](const Band& band) {
               const auto isSound = [&](const Term& term) {
                   return term.born >= 0 && term.born <= now && term.end > now && term.halfLife > 0 &&
                          windowLengthFor(term.halfLife) == band.window.length;
               };
               return !band.terms.empty() && std::ranges::all_of(band.terms, isSound) &&
                      band.window.start == SeriesWindow::around(now, band.window.length).start;
           });
}

/// As long as the series stays exact. A line's always is, but a steep one would lose bits in a long window.
Micros DecaySum::windowLengthFor(double halfLife) const {
    return SeriesWindow::lengthWithin(halfLife * (_shape == Shape::Linear ? 8 : _shape == Shape::Gaussian ? 0.5 : 2));
}

void DecaySum::count(Band& band, const Term& term, double sign) const {
    addDecaySeries(band.series, band.window, _shape, term.born, term.delay, term.halfLife, sign * term.peak);
}

/// Afresh, so that rounding errors never build up.
void DecaySum::recount(Band& band) const {
    band.series = {};
    for (const Term& term : band.terms)
        count(band, term, 1);
}

} // namespace durative
