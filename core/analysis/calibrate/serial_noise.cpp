#include "core/analysis/calibrate/serial_noise.h"

#include <cmath>

namespace durative {

NoiseFilter::NoiseFilter(std::span<const double> times, const NoiseMix& mix, std::span<const double> blur)
    : _steps(times.size()) {
    const double variance = mix.deviation * mix.deviation;
    const double lingering = variance * (1 - mix.whiteShare);
    double unknown = lingering;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double surprise = unknown + variance * mix.whiteShare + (blur.empty() ? 0 : blur[i]);
        const double kept = i + 1 < times.size() ? std::exp2((times[i] - times[i + 1]) / mix.halfLife) : 0;
        _steps[i] = {kept, kept * unknown / surprise, 1 / std::sqrt(surprise)};
        _logDeterminant += std::log(surprise);
        unknown = kept * kept * unknown * (1 - unknown / surprise) + lingering * (1 - kept * kept);
    }
}

void NoiseFilter::whiten(std::span<double> values) const {
    double expected = 0;
    for (std::size_t i = 0; i < _steps.size(); ++i) {
        const double surprise = values[i] - expected;
        expected = _steps[i].kept * expected + _steps[i].gain * surprise;
        values[i] = surprise * _steps[i].inverseDeviation;
    }
}

void NoiseFilter::finishSolving(std::span<double> whitened) const {
    double later = 0;
    for (std::size_t i = _steps.size(); i-- > 0;) {
        whitened[i] = whitened[i] * _steps[i].inverseDeviation - _steps[i].gain * later;
        later = whitened[i] + _steps[i].kept * later;
    }
}

std::vector<double> NoiseFilter::inverseDiagonal() const {
    std::vector<double> diagonal(_steps.size());
    double later = 0;
    for (std::size_t i = _steps.size(); i-- > 0;) {
        const auto [kept, gain, inverseDeviation] = _steps[i];
        const double own = inverseDeviation * inverseDeviation;
        diagonal[i] = own + gain * gain * later;
        later = own + (kept - gain) * (kept - gain) * later;
    }
    return diagonal;
}

} // namespace durative
