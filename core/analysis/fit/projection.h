#pragma once

#include <span>
#include <vector>

namespace durative {

double sumOfSquares(std::span<const double> values);

/// Linear least squares on a few columns, by modified Gram-Schmidt. A column that adds nothing to those before it
/// gets a coefficient of 0.
class Projection {
public:
    explicit Projection(std::vector<std::vector<double>> columns);

    /// Gives the coefficients, and leaves the residuals in `values`.
    std::vector<double> removeFrom(std::span<double> values) const;
    /// Orthonormal, one for each column that adds something.
    [[nodiscard]] std::vector<std::vector<double>> axes() const;
    /// Half the logarithm of the determinant of the columns' inner products.
    [[nodiscard]] double logVolume() const;

private:
    std::vector<double> removeAxes(std::span<double> values, std::size_t count) const;

    std::vector<std::vector<double>> _axes;
    /// Each column in terms of the axes up to its own.
    std::vector<std::vector<double>> _coordinates;
};

} // namespace durative
