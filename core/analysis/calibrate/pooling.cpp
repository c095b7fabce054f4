#include "core/analysis/calibrate/pooling.h"

#include "core/analysis/calibrate/person_fit.h"
#include "core/base/parallel.h"

#include <Eigen/Eigenvalues>
#include <nlopt.h>

#include <array>
#include <memory>
#include <numeric>

namespace durative {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Of what is assumed about a parameter before any rating. It only keeps one that nothing determines near its start.
constexpr double vagueVariance = 9;
constexpr double leastNoise = 1e-5;

/// The noise of one series in everybody. People differ in its size alone.
struct SharedNoise {
    /// The logarithms of a usual person's deviation and of the half-life, and the logit of the white share.
    std::array<double, 3> usual{std::log(0.15), 0, 1};
    std::array<double, 3> least{std::log(leastNoise), 0, -5};
    std::array<double, 3> most{1, 0, 6};
    /// By person: the logarithm of their deviation over the usual one.
    std::vector<double> factors;
    /// Of those between people.
    double variance = 0.1;

    static NoiseMix mixOf(const double* shared, double factor) {
        return {std::max(leastNoise, std::exp(shared[0] + factor)), 1 / (1 + std::exp(-shared[2])),
                std::exp(shared[1])};
    }
};

SharedNoise firstNoise(const PoolingProblem& problem, std::size_t series) {
    double span = 0;
    double gaps = 0;
    double longest = 0;
    for (const std::vector<RatedSeries>& person : problem.people) {
        if (const std::vector<double>& times = person[series].times; times.size() > 1) {
            span += times.back() - times.front();
            gaps += static_cast<double>(times.size() - 1);
            longest = std::max(longest, times.back() - times.front());
        }
    }
    const double gap = span > 0 ? span / gaps : 1;
    SharedNoise noise{.factors = std::vector<double>(problem.people.size())};
    noise.usual[1] = std::log(gap);
    noise.least[1] = std::log(gap / 8);
    noise.most[1] = std::log(std::max(longest / 4, 2 * gap)); // what lingers longer is a resting level
    return noise;
}

/// Whether no estimate has moved by this share of its error in so many of the last rounds.
bool isStill(const std::vector<std::vector<Measured>>& history, std::size_t rounds, double share) {
    if (history.size() <= rounds)
        return false;
    return std::ranges::all_of(std::span(history).last(rounds + 1), [&](const std::vector<Measured>& earlier) {
        return std::ranges::equal(earlier, history.back(), [share](const Measured& then, const Measured& now) {
            return std::abs(now.value - then.value) < share * now.error + 1e-6;
        });
    });
}

class Pool {
public:
    Pool(const PoolingProblem& problem, const Progress& progress)
        : _problem(problem), _progress(progress), _size(std::ssize(problem.ranges)),
          _groupCovariance(MatrixXd::Zero(_size, _size)) {
        std::vector<NoiseMix> mixes;
        for (std::size_t series = 0; series < problem.people.front().size(); ++series)
            mixes.push_back(SharedNoise::mixOf(_noise.emplace_back(firstNoise(problem, series)).usual.data(), 0));
        _start = bestStart(mixes);
        _population = {_start, identity() / (_problem.pools ? 0.25 : vagueVariance)};
        for (std::size_t person = 0; person < problem.people.size(); ++person) {
            _fits.emplace_back(problem, person, _start, mixes);
            report();
        }
    }

    Pooled solve() {
        constexpr int mostRounds = 80;
        constexpr int eagerRounds = 8;
        bool hasSettled = false;
        std::vector<std::vector<Measured>> history;
        for (int round = 0; round < mostRounds && !hasSettled; ++round) {
            _done = 1 - std::pow(0.9, round + 1);
            std::vector<double> moves(_fits.size());
            forEachPerson([&](std::size_t person) {
                PersonFit& fit = _fits[person];
                const VectorXd was = fit.parameters();
                for (int step = 0; step < (round == 0 ? 3 : 1); ++step)
                    fit.improve(_population);
                fit.reviseLimits(_population);
                fit.reviseLimits(_population);
                const VectorXd move = fit.parameters() - was;
                moves[person] = move.dot((fit.evidence().information + _population.precision).lazyProduct(move));
            });
            double noiseMove = 0;
            for (std::size_t series = 0; series < _noise.size(); ++series) {
                if (round < eagerRounds || round % 2 == 0)
                    noiseMove += fitSharedNoise(series);
                fitOwnNoise(series);
            }
            if (_problem.pools)
                fitPopulation(round < 2 ? 1 : 15, round < eagerRounds ? 1 : 0.5);
            history.push_back(summary().first);
            // Single people may hop for ever between two fits that are equally good, so the group decides.
            const double move = std::reduce(moves.begin(), moves.end()) / peopleCount();
            hasSettled = round >= 4 && (round < eagerRounds || round % 2 == 0) && noiseMove < 0.05 &&
                         ((move < 0.01 && isStill(history, 2, 0.03)) || (move < 0.3 && isStill(history, 8, 0.2)));
        }
        if (!_population.mean.allFinite() || !_population.precision.allFinite())
            throw std::runtime_error(
                "the fit has failed; free fewer parameters, or give the character values that are nearer the data");
        const std::vector<VectorXd> widenings = allowForSkew();
        Pooled pooled{.inflations = inflations(), .hasSettled = hasSettled};
        std::tie(pooled.group, pooled.spreads) = summary();
        for (std::size_t person = 0; person < _fits.size(); ++person)
            pooled.people.push_back(estimatesOf(_fits[person], widenings[person]));
        if (_problem.pools)
            addDoubtOfSpreads(pooled);
        for (const SharedNoise& noise : _noise)
            pooled.noise.push_back(SharedNoise::mixOf(noise.usual.data(), 0));
        return pooled;
    }

private:
    [[nodiscard]] MatrixXd identity() const { return MatrixXd::Identity(_size, _size); }
    [[nodiscard]] MatrixXd inverseOf(const MatrixXd& positive) const { return positive.llt().solve(identity()); }
    [[nodiscard]] double peopleCount() const { return static_cast<double>(_fits.size()); }

    void report() const {
        if (_progress)
            _progress(_done);
    }

    void forEachPerson(const std::function<void(std::size_t)>& work) const {
        inParallel(
            _fits.size(),
            [&](std::size_t person, const Progress& pulse) {
                pulse(0);
                work(person);
            },
            [this](double) { report(); });
    }

    /// Tries each on a few people.
    [[nodiscard]] VectorXd bestStart(const std::vector<NoiseMix>& mixes) const {
        constexpr std::size_t mostTried = 10;
        const std::size_t tried = std::min(mostTried, _problem.people.size());
        std::vector<VectorXd> starts{VectorXd::Zero(_size)};
        for (const std::vector<double>& start : _problem.starts)
            starts.emplace_back(Eigen::Map<const VectorXd>(start.data(), _size));
        std::vector<std::vector<double>> deviances(tried);
        inParallel(
            starts.size() > 1 ? tried : 0,
            [&](std::size_t place, const Progress& pulse) {
                for (const VectorXd& start : starts) {
                    const Population near{start, identity() * 2};
                    PersonFit fit(_problem, place * _problem.people.size() / tried, start, mixes);
                    fit.improve(near);
                    fit.improve(near);
                    deviances[place].push_back(fit.marginalDeviance(fit.evidence(), near));
                    pulse(0);
                }
            },
            [this](double) { report(); });
        std::vector<double> sums(starts.size());
        sums.front() = -2; // the character's own stays unless another is better
        for (const std::vector<double>& ofPerson : deviances)
            for (std::size_t i = 0; i < ofPerson.size(); ++i)
                sums[i] += ofPerson[i];
        return starts[std::ranges::min_element(sums) - sums.begin()];
    }

    [[nodiscard]] double devianceWith(std::size_t person, std::size_t series, const double* shared,
                                      double factor) const {
        const PersonFit& fit = _fits[person];
        return fit.marginalDeviance(fit.evidenceWith(series, SharedNoise::mixOf(shared, factor)), _population);
    }

    /// Returns by how much the deviance has fallen.
    double fitSharedNoise(std::size_t series) {
        SharedNoise& noise = _noise[series];
        std::function<double(const double*)> deviance = [&](const double* shared) {
            double sum = 0;
            for (std::size_t person = 0; person < _fits.size(); ++person)
                sum += devianceWith(person, series, shared, noise.factors[person]);
            return sum;
        };
        const double before = deviance(noise.usual.data());
        const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> search(nlopt_create(NLOPT_LN_BOBYQA, 3),
                                                                            nlopt_destroy);
        nlopt_set_min_objective(
            search.get(),
            [](unsigned, const double* at, double*, void* data) {
                return (*static_cast<decltype(deviance)*>(data))(at);
            },
            &deviance);
        nlopt_set_lower_bounds(search.get(), noise.least.data());
        nlopt_set_upper_bounds(search.get(), noise.most.data());
        const std::array steps{0.2, 0.6, 0.8};
        nlopt_set_initial_step(search.get(), steps.data());
        nlopt_set_xtol_abs1(search.get(), 0.02);
        nlopt_set_maxeval(search.get(), 24);
        std::array found = noise.usual;
        double after = HUGE_VAL;
        nlopt_optimize(search.get(), found.data(), &after);
        report();
        if (!(after < before))
            return 0;
        noise.usual = found;
        return before - after;
    }

    /// One Newton step for each person, and then how much people differ.
    void fitOwnNoise(std::size_t series) {
        constexpr double nudge = 0.05;
        SharedNoise& noise = _noise[series];
        std::vector<double> doubts(_fits.size());
        forEachPerson([&](std::size_t person) {
            double& factor = noise.factors[person];
            const auto at = [&](double tried) {
                return (devianceWith(person, series, noise.usual.data(), tried) + tried * tried / noise.variance) / 2;
            };
            const std::array values{at(factor - nudge), at(factor), at(factor + nudge)};
            const double curvature =
                std::max((values[0] - 2 * values[1] + values[2]) / (nudge * nudge), 1 / noise.variance);
            factor -= std::clamp((values[2] - values[0]) / (2 * nudge * curvature), -1.0, 1.0);
            doubts[person] = 1 / curvature;
        });
        const double mean = std::reduce(noise.factors.begin(), noise.factors.end()) / peopleCount();
        noise.usual[0] = std::clamp(noise.usual[0] + mean, noise.least[0], noise.most[0]);
        double squares = 0.1; // as if of one more person
        for (std::size_t person = 0; person < _fits.size(); ++person) {
            noise.factors[person] -= mean;
            squares += noise.factors[person] * noise.factors[person] + doubts[person];
            _fits[person].noise[series] = SharedNoise::mixOf(noise.usual.data(), noise.factors[person]);
        }
        noise.variance = squares / (peopleCount() + 1);
    }

    /// Expectation and maximisation in the linear models, with the group's mean integrated out. The mean goes only
    /// this share of the way, since it could else swing to and fro with people whose ratings pin them at a limit.
    void fitPopulation(int steps, double share) {
        const VectorXd earlier = _population.mean;
        std::vector<PersonFit::Evidence> evidence(_fits.size());
        forEachPerson([&](std::size_t person) {
            PersonFit::Evidence& own = evidence[person] = _fits[person].evidence();
            own.pull += own.information.lazyProduct(_fits[person].parameters()); // around 0
        });
        std::vector<MatrixXd> covariances(_fits.size());
        for (int step = 0; step <= steps; ++step) {
            const MatrixXd& precision = _population.precision;
            MatrixXd weights = identity() / vagueVariance;
            VectorXd pull = _start / vagueVariance;
            for (std::size_t person = 0; person < _fits.size(); ++person) {
                covariances[person] = inverseOf(evidence[person].information + precision);
                const MatrixXd heeded = precision.lazyProduct(covariances[person]);
                weights += heeded.lazyProduct(evidence[person].information);
                pull += heeded.lazyProduct(evidence[person].pull);
            }
            _groupCovariance = inverseOf(weights);
            _population.mean = _groupCovariance.lazyProduct(pull);
            if (step < steps)
                _population.precision = precisionFor(scatterOf(evidence, covariances));
            report();
        }
        _population.mean = earlier + share * (_population.mean - earlier);
    }

    [[nodiscard]] MatrixXd scatterOf(const std::vector<PersonFit::Evidence>& evidence,
                                     const std::vector<MatrixXd>& covariances) const {
        MatrixXd scatter = MatrixXd::Zero(_size, _size);
        for (std::size_t person = 0; person < evidence.size(); ++person) {
            const MatrixXd own = covariances[person].lazyProduct(evidence[person].information);
            const VectorXd offset =
                covariances[person].lazyProduct(evidence[person].pull) - own.lazyProduct(_population.mean);
            const MatrixXd carried = own.lazyProduct(_groupCovariance);
            scatter +=
                offset.lazyProduct(offset.transpose()) + covariances[person] + carried.lazyProduct(own.transpose());
        }
        return scatter;
    }

    /// The likeliest under a weak Wishart prior. It keeps a spread from collapsing to nothing, after which people's
    /// intervals would be far too narrow (Chung and others, 2015).
    [[nodiscard]] MatrixXd precisionFor(const MatrixXd& scatter) const {
        const Eigen::SelfAdjointEigenSolver<MatrixXd> axes(scatter);
        const double freedom = std::max(peopleCount() - static_cast<double>(_size), peopleCount() / 2);
        const VectorXd precisions = axes.eigenvalues().unaryExpr([freedom](double squares) {
            squares = std::max(squares, 1e-12);
            return (freedom + std::sqrt(freedom * freedom + 4 * squares)) / (2 * squares);
        });
        const MatrixXd scaled = axes.eigenvectors() * precisions.asDiagonal();
        return scaled.lazyProduct(axes.eigenvectors().transpose());
    }

    /// The linear models alone would make half-lives a few percent too long. One Newton step on the true likelihood
    /// mends the group's mean. Gives each person's widening.
    std::vector<VectorXd> allowForSkew() {
        std::vector<VectorXd> widenings(_fits.size(), VectorXd::Ones(_size));
        if (!_problem.pools)
            return widenings;
        MatrixXd shifts(_size, std::ssize(_fits));
        forEachPerson([&](std::size_t person) {
            const PersonFit::Skew skew = _fits[person].skew(_population);
            shifts.col(static_cast<Index>(person)) = skew.shift;
            widenings[person] = skew.widening.cwiseMax(1);
        });
        const VectorXd score = _population.precision.lazyProduct(VectorXd(shifts.rowwise().sum()));
        const VectorXd step = _groupCovariance.lazyProduct(score);
        constexpr double mostErrors = 2; // further than that, one step is not to be trusted
        _population.mean += step * std::min(1.0, mostErrors / std::sqrt(step.dot(score) + 1e-12));
        forEachPerson([this](std::size_t person) {
            _fits[person].improve(_population);
            _fits[person].improve(_population);
        });
        return widenings;
    }

    /// Geometric means over the people.
    [[nodiscard]] std::vector<double> inflations() const {
        std::vector<double> factors(_size, 1);
        for (const PersonFit& fit : _fits) {
            const MatrixXd information = fit.evidence().information + identity() / vagueVariance;
            const MatrixXd errors = inverseOf(information);
            for (Index k = 0; k < _size; ++k)
                factors[k] *= std::pow(errors(k, k) * information(k, k), 1 / peopleCount());
        }
        return factors;
    }

    /// How far a person is drawn towards the group depends on a spread, which is itself an estimate (Kass and Steffey,
    /// 1989).
    static void addDoubtOfSpreads(Pooled& pooled) {
        for (std::size_t k = 0; k < pooled.spreads.size(); ++k) {
            const auto borrowed = [&](const Measured& own) {
                return std::min(1.0, std::pow(own.error / pooled.spreads[k], 2));
            };
            double informed = 1;
            for (const std::vector<Measured>& person : pooled.people)
                informed += std::pow(1 - borrowed(person[k]), 2);
            for (std::vector<Measured>& person : pooled.people) {
                Measured& own = person[k];
                const double sway = 2 * borrowed(own) * (own.value - pooled.group[k].value);
                own.freedom = std::min(own.freedom, 4 + informed / std::max(0.01, std::pow(borrowed(own), 2)));
                own.error = std::sqrt(own.error * own.error + sway * sway / (2 * informed));
            }
        }
    }

    [[nodiscard]] std::vector<Measured> estimatesOf(const PersonFit& fit, const VectorXd& widening) const {
        const MatrixXd given = inverseOf(fit.evidence().information + _population.precision);
        const MatrixXd borrowed = given.lazyProduct(_population.precision);
        const MatrixXd carried = borrowed.lazyProduct(_groupCovariance);
        const MatrixXd covariance = given + carried.lazyProduct(borrowed.transpose());
        const double own = std::max(1.0, static_cast<double>(fit.ratingCount()) - static_cast<double>(_size));
        std::vector<Measured> estimates;
        for (Index k = 0; k < _size; ++k)
            estimates.push_back({fit.parameters()[k], std::sqrt(covariance(k, k) * widening[k]),
                                 _problem.pools ? 2 * (peopleCount() - 1) : own});
        return estimates;
    }

    /// The group's estimates and spreads. Without pooling, they are the mean and the deviation of people's own.
    [[nodiscard]] std::pair<std::vector<Measured>, std::vector<double>> summary() const {
        if (_fits.size() == 1)
            return {estimatesOf(_fits.front(), VectorXd::Ones(_size)), std::vector<double>(_size)};
        VectorXd mean = _population.mean;
        VectorXd variances = inverseOf(_population.precision).diagonal();
        VectorXd doubts = _groupCovariance.diagonal();
        if (!_problem.pools) {
            mean = variances = doubts = VectorXd::Zero(_size);
            for (const PersonFit& fit : _fits)
                mean += fit.parameters() / peopleCount();
            for (const PersonFit& fit : _fits) {
                variances += (fit.parameters() - mean).cwiseAbs2() / (peopleCount() - 1);
                doubts += inverseOf(fit.evidence().information + _population.precision).diagonal() / peopleCount();
            }
            doubts = doubts.cwiseMax(variances) / peopleCount();
        }
        std::pair<std::vector<Measured>, std::vector<double>> all;
        for (Index k = 0; k < _size; ++k) {
            all.first.push_back({mean[k], std::sqrt(doubts[k]), peopleCount() - 1});
            all.second.push_back(std::sqrt(variances[k]));
        }
        return all;
    }

    const PoolingProblem& _problem;
    const Progress& _progress;
    double _done = 0;
    Index _size;
    VectorXd _start;
    Population _population;
    /// Of the population's mean.
    MatrixXd _groupCovariance;
    std::vector<SharedNoise> _noise;
    std::vector<PersonFit> _fits;
};

} // namespace

Pooled pool(const PoolingProblem& problem, const Progress& progress) {
    return Pool(problem, progress).solve();
}

} // namespace durative
