#pragma once

#include "core/analysis/calibrate/pooling.h"

#include <Eigen/Cholesky>

namespace durative {

/// A normal distribution of people's parameters.
struct Population {
    Eigen::VectorXd mean;
    /// The inverse of its covariance.
    Eigen::MatrixXd precision;
};

/// One person's parameters, and a model of their ratings that is linear around those.
class PersonFit {
public:
    /// What the ratings say, as a quadratic around the parameters.
    struct Evidence {
        Eigen::MatrixXd information;
        Eigen::VectorXd pull;
        /// Minus twice the logarithm of the likelihood at the parameters, less a constant.
        double deviance = 0;
    };

    PersonFit(const PoolingProblem& problem, std::size_t person, Eigen::VectorXd start,
              std::vector<NoiseMix> firstNoise);

    [[nodiscard]] const Eigen::VectorXd& parameters() const { return _parameters; }
    [[nodiscard]] std::size_t ratingCount() const { return _predicted.size(); }
    /// One step towards the likeliest parameters.
    void improve(const Population& population);
    /// Says again how far past a floor or a ceiling its ratings probably were, by expectation propagation.
    void reviseLimits(const Population& population);

    /// How the true distribution of its parameters differs from the linear model's.
    struct Skew {
        /// Of the mean.
        Eigen::VectorXd shift;
        /// The factor on each mean square.
        Eigen::VectorXd widening;
    };
    /// By importance sampling.
    [[nodiscard]] Skew skew(const Population& population) const;

    [[nodiscard]] Evidence evidence() const { return evidenceWith(0, noise[0]); }
    /// With other noise in one series.
    [[nodiscard]] Evidence evidenceWith(std::size_t series, const NoiseMix& other) const;
    /// With the parameters integrated out, and without the term of the population's own determinant.
    [[nodiscard]] double marginalDeviance(const Evidence& evidence, const Population& population) const;

    /// By series.
    std::vector<NoiseMix> noise;

private:
    [[nodiscard]] Eigen::VectorXd predictionAt(const Eigen::VectorXd& parameters) const;
    [[nodiscard]] NoiseFilter filterOf(std::size_t series, const NoiseMix& mix) const;
    /// The slopes, and in a last column the residuals.
    [[nodiscard]] Eigen::MatrixXd whitened(std::size_t series, const NoiseFilter& filter) const;
    [[nodiscard]] const std::vector<RatedSeries>& rated() const { return _problem->people[_person]; }
    [[nodiscard]] std::vector<NoiseFilter> filters() const;
    /// Minus twice the logarithm of the density of some parameters, less a constant.
    [[nodiscard]] double misfit(const Eigen::VectorXd& parameters, const Eigen::VectorXd& predicted,
                                std::span<const NoiseFilter> bySeries, const Population& population) const;
    [[nodiscard]] Eigen::VectorXd withinRanges(Eigen::VectorXd parameters) const;
    void linearise();

    const PoolingProblem* _problem;
    std::size_t _person;
    /// Where each series begins among all its ratings, and where the last ends.
    std::vector<Eigen::Index> _firsts{0};
    Eigen::VectorXd _parameters;
    Eigen::VectorXd _predicted;
    Eigen::MatrixXd _slopes;
    /// The ratings. One at a limit is replaced by a blurred one that says about the same.
    Eigen::VectorXd _values;
    Eigen::VectorXd _blur;
    bool _meetsLimit = false;
};

} // namespace durative
