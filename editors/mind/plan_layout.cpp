#include "editors/mind/plan_layout.h"
#include "viewers/theme/text.h"
#include <map>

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

/// The height at which an edge has been laid so far, coming from its end.
double heightOf(const PlanLayout& layout, const PlanLayout::Edge& edge) {
    return edge.passes.empty() ? layout.nodes[edge.to].box.center().y() : edge.passes.back().y1();
}

/// Each node, and each edge that passes, goes as near as it can to the height of what it leads to, so that few edges
/// cross. Returns the column's bottom.
double fillColumn(PlanLayout& layout, const std::vector<int>& depths, int depth, double left, double width) {
    constexpr double boxHeight = 46;
    constexpr double gap = 9;
    struct Slot {
        PlanLayout::Node* node = nullptr;
        PlanLayout::Edge* edge = nullptr;
    };
    std::multimap<double, Slot> wanted;
    for (std::size_t node = 0; node < depths.size(); ++node) {
        if (depths[node] != depth)
            continue;
        double sum = 0;
        int count = 0;
        for (const PlanLayout::Edge& edge : layout.edges) {
            if (edge.from == node && depths[edge.to] < depth) {
                sum += heightOf(layout, edge);
                ++count;
            }
        }
        wanted.emplace(sum / std::max(count, 1), Slot{&layout.nodes[node]});
    }
    for (PlanLayout::Edge& edge : layout.edges)
        if (depths[edge.to] < depth && depth < depths[edge.from])
            wanted.emplace(heightOf(layout, edge), Slot{nullptr, &edge});
    double free = 4;
    for (const auto& [middle, slot] : wanted) {
        const double height = slot.node ? boxHeight : 0;
        const double top = std::max(middle - height / 2 - (wanted.size() > 1 ? boxHeight / 2 : 0), free);
        if (slot.node)
            slot.node->box = {left, top, width, height};
        else
            slot.edge->passes.emplace_back(left, top, left + width, top);
        free = top + height + gap;
    }
    return free;
}

} // namespace

PlanLayout layOutPlan(const Faculties& faculties, double width) {
    constexpr double gap = 22;
    constexpr double margin = 3;
    PlanLayout layout;
    addPlanParts(layout, faculties);
    if (layout.nodes.empty())
        return layout;
    const std::vector<int> depths = depthsOf(layout);
    const int columns = std::ranges::max(depths) + 1;
    const double pitch = std::clamp(std::floor((width + gap - 2 * margin) / columns), 84 + gap, 150 + gap);
    layout.size = {columns * pitch - gap + 2 * margin, 0};
    for (int depth = 0; depth < columns; ++depth)
        layout.size.setHeight(
            std::max(layout.size.height(),
                     fillColumn(layout, depths, depth, margin + (columns - 1 - depth) * pitch, pitch - gap)));
    return layout;
}

} // namespace durative
