#include "editors/mind/plan_layout.h"
#include "viewers/theme/text.h"
#include <map>
#include <numeric>

namespace durative {
namespace {

void addPlanParts(PlanLayout& layout, const Faculties& faculties) {
    using Part = PlanLayout::Part;
    std::map<std::string_view, std::size_t> facts;
    for (const Fact& fact : faculties.plan.facts) {
        facts.emplace(fact.name, layout.nodes.size());
        layout.nodes.push_back({Part::Fact, layout.nodes.size(), fact.origin.node, toQt(fact.name)});
    }
    const auto link = [&](const std::string& fact, bool fromFact, bool undoes) {
        if (const auto found = facts.find(fact); found != facts.end())
            layout.edges.push_back({fromFact ? found->second : layout.nodes.size() - 1,
                                    fromFact ? layout.nodes.size() - 1 : found->second, undoes});
    };
    for (std::size_t i = 0; i < faculties.plan.steps.size(); ++i) {
        const Step& step = faculties.plan.steps[i];
        layout.nodes.push_back({Part::Step, i, step.origin.node, toQt(step.name)});
        for (const std::vector<FactLink>* links : {&step.needs, &step.gives, &step.undoes})
            for (const FactLink& one : *links)
                link(one.fact, links == &step.needs, links == &step.undoes);
    }
    for (std::size_t i = 0; i < faculties.goals.goals.size(); ++i) {
        if (const Goal& goal = faculties.goals.goals[i]; facts.contains(goal.fact)) {
            layout.nodes.push_back({Part::Goal, i, goal.origin.node, toQt(goal.name)});
            link(goal.fact, true, false);
        }
    }
}

/// The longest way from each node to one that leads nowhere. An edge that closes a circle does not count.
std::vector<int> depthsOf(const PlanLayout& layout) {
    std::vector<std::vector<std::size_t>> next(layout.nodes.size());
    for (const PlanLayout::Edge& edge : layout.edges)
        next[edge.from].push_back(edge.to);
    constexpr int unseen = -2;
    constexpr int onTheWay = -1;
    std::vector<int> depths(layout.nodes.size(), unseen);
    const std::function<int(std::size_t)> depthOf = [&](std::size_t node) {
        if (depths[node] != unseen)
            return depths[node];
        depths[node] = onTheWay;
        int depth = 0;
        for (const std::size_t other : next[node])
            depth = std::max(depth, depthOf(other) + 1);
        return depths[node] = depth;
    };
    for (std::size_t node = 0; node < depths.size(); ++node)
        depthOf(node);
    return depths;
}

} // namespace

PlanLayout layOutPlan(const Faculties& faculties, double width) {
    constexpr double gap = 24;
    constexpr double rowHeight = 48;
    constexpr double boxHeight = 36;
    PlanLayout layout;
    addPlanParts(layout, faculties);
    if (layout.nodes.empty())
        return layout;
    const std::vector<int> depths = depthsOf(layout);
    const int columns = std::ranges::max(depths) + 1;
    const double pitch = std::clamp((width + gap - 8) / columns, 96 + gap, 170 + gap);
    layout.size.setWidth(columns * pitch - gap + 8);
    // Each goes as near as it can to the mean height of what it leads to, so that few edges cross.
    for (int depth = 0; depth < columns; ++depth) {
        std::multimap<double, std::size_t> wanted;
        for (std::size_t node = 0; node < depths.size(); ++node) {
            if (depths[node] != depth)
                continue;
            std::vector<double> tops;
            for (const PlanLayout::Edge& edge : layout.edges)
                if (edge.from == node && depths[edge.to] < depth)
                    tops.push_back(layout.nodes[edge.to].box.top());
            wanted.emplace(std::accumulate(tops.begin(), tops.end(), 0.0) /
                               std::max<double>(1, static_cast<double>(tops.size())),
                           node);
        }
        double free = 6;
        for (const auto& [top, node] : wanted) {
            layout.nodes[node].box = {4 + (columns - 1 - depth) * pitch, std::max(top, free), pitch - gap, boxHeight};
            free = layout.nodes[node].box.top() + rowHeight;
        }
        layout.size.setHeight(std::max(layout.size.height(), free - 6));
    }
    return layout;
}

} // namespace durative
