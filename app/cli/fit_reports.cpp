#include "app/cli/fit_reports.h"

#include "app/cli/json.h"
#include "core/base/numbers.h"

#include <fmt/format.h>

#include <cmath>

namespace durative {
namespace {

double residualDeviation(const Fit& fit) {
    return std::sqrt(fit.rss / static_cast<double>(fit.residuals.size() - fit.parameters.size()));
}

std::string textOf(const GroupFit& result, const DataSet& dataSet) {
    std::string text = result.group.empty() ? "" : inQuotes(result.group) + ": ";
    if (result.fits.empty())
        return text + "not fitted: " + result.error + '\n';
    const Fit& fit = result.fits[0];
    text +=
        fmt::format("{} fit of {} against {}, {} samples from {:.8g} to {:.8g}\n\n", fit.title(),
                    inQuotes(dataSet.series[0].name), dataSet.timeName.empty() ? "time" : inQuotes(dataSet.timeName),
                    fit.residuals.size(), result.samples.origin, result.samples.x.back());
    for (const Estimate& estimate : fit.parameters) {
        text += fmt::format("  {:15}", estimate.name);
        text += estimate.doubt.empty() ? fmt::format("{:>11.5g}", estimate.value) : "not determined: " + estimate.doubt;
        if (estimate.interval)
            text += fmt::format("   {:.0f}% interval {:.4g} to {:.4g}", 100 * fitConfidence, estimate.interval->low,
                                estimate.interval->high);
        text += '\n';
    }
    text += fmt::format("\n  residuals: sum of squares {:.7g}, standard deviation {:.3g}, autocorrelation {:.2f}\n",
                        fit.rss, residualDeviation(fit), fit.autocorrelation);
    text += fmt::format("  BIC {:.1f}\n", fit.bic);
    for (const Fit& other : std::span(result.fits).subspan(1))
        text += fmt::format("  {:+9.1f}  {}{}\n", other.bic - fit.bic, other.title(),
                            other.bic < fit.bic ? ", too small a lead for its extra parameters"
                            : other.rivals(fit) ? ", which fits about as well"
                                                : "");
    return text;
}

Json jsonOf(const GroupFit& result) {
    if (result.fits.empty())
        return {{"error", result.error}};
    const Fit& fit = result.fits[0];
    Json json{{"model", nameOf(fit.curve.model)},
              {"parameters", Json::object()},
              {"curve", Json::object()},
              {"intervals", Json::object()},
              {"undetermined", Json::object()},
              {"rss", fit.rss},
              {"aic", fit.aic},
              {"bic", fit.bic},
              {"residual_sd", residualDeviation(fit)},
              {"autocorrelation", fit.autocorrelation},
              {"samples", fit.residuals.size()},
              {"from", result.samples.origin},
              {"to", result.samples.x.back()}};
    for (const Estimate& estimate : fit.parameters) {
        const std::string name(estimate.name);
        json["parameters"][name] = estimate.doubt.empty() ? Json(estimate.value) : Json();
        json["curve"][name] = estimate.value;
        if (estimate.interval)
            json["intervals"][name] = Json::array({estimate.interval->low, estimate.interval->high});
        if (!estimate.doubt.empty())
            json["undetermined"][name] = estimate.doubt;
    }
    if (fit.curve.model == FitModel::Envelope)
        json["shape"] = nameOf(modelOf(fit.curve.shape));
    if (result.fits.size() > 1)
        for (const Fit& each : result.fits)
            json["ranking"].push_back(
                {{"model", nameOf(each.curve.model)}, {"rss", each.rss}, {"aic", each.aic}, {"bic", each.bic}});
    return json;
}

} // namespace

std::string fitsAsText(const std::vector<GroupFit>& results, const DataSet& dataSet) {
    std::string text;
    for (const GroupFit& result : results)
        text += (text.empty() ? "" : "\n") + textOf(result, dataSet);
    return text;
}

std::string fitsAsJson(const std::vector<GroupFit>& results, const DataSet& dataSet, const FitRequest& request,
                       const Diagnostics& diagnostics) {
    Json json{{"model", request.ranks ? "best" : nameOf(request.options.model)}};
    for (const GroupFit& result : results) {
        if (result.group.empty()) {
            json = jsonOf(result);
        } else {
            json["groups"].push_back(Json::object({{"group", result.group}}));
            json["groups"].back().update(jsonOf(result));
        }
    }
    json.update({{"x", nameOrNull(dataSet.timeName)},
                 {"y", dataSet.series[0].name},
                 {"confidence", fitConfidence},
                 {"replicates", request.options.replicates},
                 {"seed", request.options.seed},
                 {"warnings", Json::array()}});
    for (const Diagnostic& warning : diagnostics.inLineOrder())
        json["warnings"].push_back({{"line", std::max(warning.origin.line, 1)}, {"message", warning.message}});
    return jsonText(json);
}

void writeResiduals(const std::vector<GroupFit>& results, const TextSink& sink) {
    const bool grouped = !results[0].group.empty();
    sink(grouped ? "group,x,y,fitted,residual\n" : "x,y,fitted,residual\n");
    for (const GroupFit& result : results) {
        const std::span group(&result.group, grouped ? 1 : 0);
        for (std::size_t i = 0; !result.fits.empty() && i < result.samples.x.size(); ++i) {
            const double y = result.samples.y[i];
            const double residual = result.fits[0].residuals[i];
            sink(csvRow(group, result.samples.x[i], y, y - residual, residual));
        }
    }
}

} // namespace durative
