#include "core/capi/named_parts.h"

namespace durative {
namespace {

const std::vector<Goal>& goalsIn(const Character& character) {
    return character.mind.goals.goals;
}

const std::vector<LevelGroup>& groupsIn(const Character& character) {
    return character.mind.groups;
}

const std::vector<Step>& stepsIn(const Character& character) {
    return character.mind.plan.steps;
}

const std::vector<Fact>& factsIn(const Character& character) {
    return character.mind.plan.facts;
}

const std::vector<Drive>& drivesIn(const Character& character) {
    return character.mind.drives.drives;
}

} // namespace
} // namespace durative

using namespace durative;

int durative_has_mind(const durative_character* character) {
    return character && character->loaded->hasMind;
}

uint32_t durative_goal_count(const durative_character* character) {
    return countIn(character, goalsIn);
}

const char* durative_goal_name(const durative_character* character, uint32_t goal) {
    return nameIn(character, goalsIn, goal);
}

durative_status durative_find_goal(const durative_character* character, const char* name, uint32_t* goal,
                                   durative_error* error) {
    return findIn(character, goalsIn, "goal", name, goal, error);
}

uint32_t durative_group_count(const durative_character* character) {
    return countIn(character, groupsIn);
}

const char* durative_group_name(const durative_character* character, uint32_t group) {
    return nameIn(character, groupsIn, group);
}

durative_status durative_find_group(const durative_character* character, const char* name, uint32_t* group,
                                    durative_error* error) {
    return findIn(character, groupsIn, "group", name, group, error);
}

uint32_t durative_step_count(const durative_character* character) {
    return countIn(character, stepsIn);
}

const char* durative_step_name(const durative_character* character, uint32_t step) {
    return nameIn(character, stepsIn, step);
}

durative_status durative_find_step(const durative_character* character, const char* name, uint32_t* step,
                                   durative_error* error) {
    return findIn(character, stepsIn, "step", name, step, error);
}

uint32_t durative_fact_count(const durative_character* character) {
    return countIn(character, factsIn);
}

const char* durative_fact_name(const durative_character* character, uint32_t fact) {
    return nameIn(character, factsIn, fact);
}

durative_status durative_find_fact(const durative_character* character, const char* name, uint32_t* fact,
                                   durative_error* error) {
    return findIn(character, factsIn, "fact", name, fact, error);
}

uint32_t durative_drive_count(const durative_character* character) {
    return countIn(character, drivesIn);
}

const char* durative_drive_name(const durative_character* character, uint32_t drive) {
    return nameIn(character, drivesIn, drive);
}

durative_status durative_find_drive(const durative_character* character, const char* name, uint32_t* drive,
                                    durative_error* error) {
    return findIn(character, drivesIn, "drive", name, drive, error);
}
