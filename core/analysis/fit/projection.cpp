#include "core/analysis/fit/projection.h"

#include <cmath>
#include <numeric>

namespace durative {

double sumOfSquares(std::span<const double> values) {
    return std::transform_reduce(values.begin(), values.end(), values.begin(), 0.0);
}

Projection::Projection(std::vector<std::vector<double>> columns) : _axes(std::move(columns)) {
    constexpr double leastNewShare = 1e-7;
    constexpr double leastLength = 1e-30;
    for (std::size_t k = 0; k < _axes.size(); ++k) {
        std::vector<double> coordinates = removeAxes(_axes[k], k);
        const double length = std::sqrt(sumOfSquares(_axes[k]));
        const bool isNew = length > leastLength + leastNewShare * std::sqrt(sumOfSquares(coordinates));
        const double scale = isNew ? 1 / length : 0;
        for (double& value : _axes[k])
            value *= scale;
        coordinates.push_back(isNew ? length : 0);
        _coordinates.push_back(std::move(coordinates));
    }
}

std::vector<double> Projection::removeAxes(std::span<double> values, std::size_t count) const {
    std::vector<double> coordinates(count);
    for (std::size_t k = 0; k < count; ++k) {
        const double along = std::transform_reduce(values.begin(), values.end(), _axes[k].begin(), 0.0);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] -= along * _axes[k][i];
        coordinates[k] = along;
    }
    return coordinates;
}

std::vector<double> Projection::removeFrom(std::span<double> values) const {
    std::vector<double> coefficients = removeAxes(values, _axes.size());
    for (std::size_t k = _axes.size(); k-- > 0;) {
        coefficients[k] = _coordinates[k][k] > 0 ? coefficients[k] / _coordinates[k][k] : 0;
        for (std::size_t j = 0; j < k; ++j)
            coefficients[j] -= _coordinates[k][j] * coefficients[k];
    }
    return coefficients;
}

std::vector<std::vector<double>> Projection::axes() const {
    std::vector<std::vector<double>> kept;
    for (std::size_t k = 0; k < _axes.size(); ++k)
        if (_coordinates[k][k] > 0)
            kept.push_back(_axes[k]);
    return kept;
}

double Projection::logVolume() const {
    double sum = 0;
    for (const auto& column : _coordinates)
        sum += column.back() > 0 ? std::log(column.back()) : 0;
    return sum;
}

} // namespace durative
